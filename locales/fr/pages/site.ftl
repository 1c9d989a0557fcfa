### What any page may say.

site-dismiss = Fermer
site-undo = Annuler
site-unloaded = cette partie de Picklock n’a pas pu être téléchargée : vérifie la connexion et recharge la page
site-switched-off = Picklock a besoin de WebAssembly, que ce navigateur a désactivé, comme le fait le mode Isolement
site-file-unread = impossible de lire « { $name } »
site-picture-too-large = cette image est trop grande pour le navigateur
site-no-pictures = ce navigateur ne peut pas lire les images
site-update = Actualiser
site-updating = Mise à jour…
site-new-version = Nouvelle version prête
site-install = Installer l’appli
site-version = Version { $release }.
site-offer = Une nouvelle version de Picklock est prête.
site-none-newer = impossible d’obtenir une version plus récente. Garde le lien et réessaie plus tard
site-offline = Fonctionne hors ligne.
site-close = Fermer
site-no-embed = on ne peut intégrer qu’un cadenas ou une matrice
site-no-address = Picklock ne tourne que sur cet appareil : un lien n’ouvrirait rien pour les autres.
site-address = Adresse d’un Picklock public
site-use-address = Utiliser
