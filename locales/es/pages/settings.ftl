### The settings that every page shares.

settings-title = Ajustes
settings-theme = Tema
settings-theme-system = Automático
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-sound = Sonido
settings-vibration = Vibración
settings-motion = Animación
settings-on = Sí
settings-off = No
settings-faces = Tipografías: Onest, Literata y Kode Mono
settings-language = Idioma
settings-language-auto = Automático
