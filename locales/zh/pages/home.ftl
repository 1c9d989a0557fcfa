### The home page.

home-campaign = 闯关故事，共 { count-locks }
home-endless = 无尽挑战，逐级而上
home-play = 开始
home-continue = 继续
home-remove = 移除“{ $name }”
home-removed = 已移除：{ $name }。
week-streak =
    { $count ->
        [0] 还没有连续记录
       *[other] 连续 { $count } 天
    }
week-solved = 本周已解开：{ $days }
week-solved-none = 本周还没有解开的题
