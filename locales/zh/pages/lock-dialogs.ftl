### The dialogs of the lock page.

map-title = 所有的锁
map-show = 显示
map-locks = 锁
map-finds = 收藏
map-daily = 每日
map-endless = 无尽
map-live = 猜码
map-new = 新
map-master = 大师
map-some-of = { $some }/{ $all }
map-difficulty =
    { $difficulty ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[live] 猜码
    }
map-state =
    { $state ->
        [tried] 试过
        [shown] 已看答案
       *[new] 未玩
    }
map-tally-score = 得分
map-tally-locks = 已开的锁
map-tally-endless = 无尽
map-tally-links = 来自链接
live-menu-about = 线索全靠自己试：每试一次都会得到标记。用尽量少的次数找出密码。
live-menu-play = 开始
live-menu-secret = 设个密码给朋友猜
live-menu-send = 发送
live-menu-delete = 删除
live-misfit = 试的密码已被线索排除时
live-misfit-passes = 照常算
live-misfit-warns = 提醒我
live-misfit-refused = 严格：禁止
live-misfit-setting = 猜码时，如果试了已被线索排除的密码
review-title = 复盘
review-key = 技巧：与最佳猜法相比，你这一试预计有多大收获。运气：换成别的密码，有多大可能剩得更多。
review-narrowed =
    { $after ->
        [0] { $before } 选 1
       *[other] { $before } → { $after } 个密码
    }
review-skill = 技巧
review-luck = 运气
overview-title = 总览
overview-dwindle = 范围怎样缩小
overview-steps = 逐步讲解
overview-after =
    { $clue ->
        [0] 起初
       *[other] 线索 { $clue } 之后
    }
