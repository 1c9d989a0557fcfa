### Settings.

settings-title = Настройки
settings-theme = Тема
settings-theme-system = Авто
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-sound = Звук
settings-vibration = Вибрация
settings-motion = Анимация
settings-on = Вкл
settings-off = Выкл
settings-faces = Шрифты: Onest, Literata и Kode Mono
settings-language = Язык
settings-language-auto = Авто
