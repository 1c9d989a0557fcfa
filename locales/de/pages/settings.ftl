### Settings.

settings-title = Optionen
settings-theme = Design
settings-theme-system = Automatisch
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-sound = Ton
settings-vibration = Vibration
settings-motion = Animation
settings-on = An
settings-off = Aus
settings-faces = Gesetzt in Onest, Literata und Kode Mono
settings-language = Sprache
settings-language-auto = Automatisch
