### What any page may say.

site-dismiss = Schließen
site-undo = Zurück
site-unloaded = dieser Teil von Picklock ließ sich nicht laden: Prüfe die Verbindung und lade neu
site-switched-off = Picklock braucht WebAssembly, das in diesem Browser abgeschaltet ist, etwa im Blockierungsmodus
site-file-unread = „{ $name }“ ließ sich nicht lesen
site-picture-too-large = dieses Bild ist zu groß für den Browser
site-no-pictures = dieser Browser kann keine Bilder lesen
site-update = Update
site-updating = Update läuft …
site-new-version = Eine neue Version ist da
site-install = App installieren
site-version = Version { $release }.
site-offer = Eine neue Version von Picklock ist da.
site-none-newer = es ließ sich keine neuere Version laden. Behalte den Link und versuche es später
site-offline = Geht auch offline.
site-close = Schließen
site-no-embed = nur ein Schloss oder ein Board lässt sich einbetten
site-no-address = Picklock läuft nur auf diesem Gerät, ein Link würde bei anderen also nichts öffnen.
site-address = Adresse eines öffentlichen Picklock
site-use-address = Nutzen
