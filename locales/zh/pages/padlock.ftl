### The lock page.

padlock-tries-left = 还剩 { count-tries }
padlock-heist = 金库行动
padlock-live = 猜码
padlock-lost = { $said }−{ $count } 分
padlock-code-is = 密码是 { $code }。
padlock-new-locks = 有新的锁了
padlock-tried = 试过
padlock-review = 复盘
padlock-explain = 讲解
padlock-change = 换玩法
padlock-replay = 重玩
padlock-debrief = 总结
padlock-new-game = 新一局
padlock-next = 下一把
padlock-shown = 已看答案
padlock-stars = { $count } 颗星，共 3 颗
padlock-done = 完成
padlock-keypad = 转轮 { $wheel } 的键盘
padlock-wheel-shows = 转轮 { $wheel }：{ $symbol }
padlock-clock = 用时
padlock-ideas = 关键思路
padlock-daily-waits = 今天的锁在等你
padlock-show-time = 显示用时
padlock-time = 用时 { $time }
padlock-next-daily =
    { $hours ->
        [0] { $minutes } 分钟后更新
       *[other] { $hours } 小时 { $minutes } 分钟后更新
    }
padlock-number = 编号
padlock-timer = 你的用时
padlock-timer-shown = 显示
padlock-timer-hidden = 隐藏
shape-colours = 颜色
shape-arrows = 箭头
shape-wheels = 转轮
shape-symbols = 符号
endless-difficulty = 难度
endless-make = 生成一把锁
endless-title = 无尽：随心定制新锁
shape-classic = 数字
shape-about-classic = 四个不同的数字，就像猜数字（几A几B）。
shape-about-colours = 六种颜色填四个位置，可以重复，就像珠玑妙算。
shape-allowed = 允许
shape-not-allowed = 不允许
shape-repeats = 重复
shape-game = 玩法
shape-own = 自定义
shape-some-colours = { $count } 种颜色
legend-title = 规则
legend-vault-points = 金库没有提示。越早打开，收获越多。
legend-live-points = 猜码只计次数，不计分。提示免费，但用了就不计入最佳成绩。
legend-live-scored = 前几次不扣分，之后每试一次都要扣分。提示会事先标明扣多少分。
legend-notes = 笔记
legend-tap-again = 再点一下：密码里有它。
legend-pencil = 铅笔记号：只是假设。
legend-keys = 点线索的文字可以给它打勾。用键盘时，输入密码后按回车。
legend-what-if = 假设
legend-about-what-if = 免费试试你的想法。新记号用铅笔写，每条线索会显示符合（✓）、矛盾（✕）还是未定（?）。之后可以保留或放弃这些记号。
legend-guide = 技巧指南
legend-points = 得分
legend-in-full = 线索 { $number } 的完整说法：{ $clue }
legend-lock = 这把锁：{ $summary }。只有一个密码符合所有线索，完全不用靠猜。
legend-live-lock = 这把锁：{ $summary }。每试一次就得到一条线索。
legend-in-place = 位置对：猜的某个{ clue-noun }正确，所在的转轮也对。
legend-misplaced = 位置错：猜的某个{ clue-noun }在密码里，但在别的转轮上。
legend-wrong = 不对：猜的某个{ clue-noun }不属于以上两种情况。
legend-exact = 个数都是准确的，但标记不会指明是哪个{ clue-noun }。密码里的每个{ clue-noun }最多对应一个标记，猜的每个{ clue-noun }也一样：如果密码是 { $code }，猜 { $guess } 就是一个位置对，没有位置错的。
legend-tap-once = 点一下{ clue-noun }：密码里没有它。
grid-code = 密码
grid-overall =
    { $mark ->
        [out] 密码里没有
        [in] 密码里有
       *[blank] 没有笔记
    }
grid-on-wheel =
    { $mark ->
        [out] 不在这
        [in] 在这
       *[blank] 没有笔记
    }
grid-in-pencil = { $note }，铅笔记号
walk-again = 从头看
walk-back = 上一步
walk-opens-guide = 打开指南
walk-next = 下一步
walk-step = 第 { $step } 步，共 { $all } 步
walk-all-techniques = 所有技巧
walk-techniques = 技巧
walk-your-code = 你的答案
walk-show = 看讲解
walk-task = 用这把锁练一练：{ $summary }。
