### The settings that every page shares.

settings-title = Ajustes
settings-theme = Tema
settings-theme-system = Automático
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-sound = Som
settings-vibration = Vibração
settings-motion = Animação
settings-on = Sim
settings-off = Não
settings-faces = Fontes: Onest, Literata e Kode Mono
settings-language = Idioma
settings-language-auto = Automático
