### Settings.

settings-title = 设置
settings-theme = 主题
settings-theme-system = 自动
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-sound = 声音
settings-vibration = 振动
settings-motion = 动画
settings-on = 开
settings-off = 关
settings-faces = 字体：Onest、Literata 和 Kode Mono
settings-language = 语言
settings-language-auto = 自动
