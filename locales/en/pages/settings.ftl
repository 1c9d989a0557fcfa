### The settings that every page shares.

settings-title = Settings
settings-theme = Theme
# Light or dark, as the device is set.
settings-theme-system = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-sound = Sound
settings-vibration = Vibration
settings-motion = Animation
settings-on = On
settings-off = Off
settings-faces = Set in Onest, Literata and Kode Mono
