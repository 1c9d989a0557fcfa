### What any page may say.

site-dismiss = Sluiten
site-undo = Terug
site-unloaded = dit deel van Picklock kon niet worden geladen: controleer de verbinding en herlaad
site-switched-off = Picklock heeft WebAssembly nodig, en dat staat in deze browser uit, zoals in de isolatiemodus
site-file-unread = ‘{ $name }’ kon niet worden gelezen
site-picture-too-large = deze afbeelding is te groot voor de browser
site-no-pictures = deze browser kan geen afbeeldingen lezen
site-update = Update
site-updating = Bijwerken…
site-new-version = Er is een nieuwe versie
site-install = Installeer de app
site-version = Versie { $release }.
site-offer = Er staat een nieuwe versie van Picklock klaar.
site-none-newer = er kon geen nieuwere versie worden opgehaald. Bewaar de link en probeer het later
site-offline = Werkt offline.
site-close = Sluit
site-no-embed = alleen een slot of een bord kan worden ingesloten
site-no-address = Picklock draait alleen op dit apparaat, dus bij anderen zou een link niets openen.
site-address = Adres van een openbare Picklock
site-use-address = Gebruik
