### Settings.

settings-title = Opzioni
settings-theme = Tema
settings-theme-system = Automatico
settings-theme-light = Chiaro
settings-theme-dark = Scuro
settings-sound = Suoni
settings-vibration = Vibrazione
settings-motion = Animazioni
settings-on = Sì
settings-off = No
settings-faces = Composto in Onest, Literata e Kode Mono
settings-language = Lingua
settings-language-auto = Automatica
