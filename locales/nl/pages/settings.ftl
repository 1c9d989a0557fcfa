### Settings.

settings-title = Opties
settings-theme = Thema
settings-theme-system = Automatisch
settings-theme-light = Licht
settings-theme-dark = Donker
settings-sound = Geluid
settings-vibration = Trillen
settings-motion = Animatie
settings-on = Aan
settings-off = Uit
settings-faces = Gezet in Onest, Literata en Kode Mono
settings-language = Taal
settings-language-auto = Automatisch
