### Settings.

settings-title = Réglages
settings-theme = Thème
settings-theme-system = Auto
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-sound = Son
settings-vibration = Vibration
settings-motion = Animation
settings-on = Oui
settings-off = Non
settings-faces = Composé en Onest, Literata et Kode Mono
settings-language = Langue
settings-language-auto = Automatique
