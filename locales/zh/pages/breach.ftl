### The Breach page.

board-target =
    { $target ->
        [vending] 自动售货机
        [cash] 取款机
        [car] 浮空车
        [servers] 机房
        [tower] 公司总部
       *[rocket] 发射台
    }
board-guard =
    { $guard ->
        [camera] 摄像头
        [lasers] 激光
        [drone] 无人机
        [dog] 机器狗
        [turret] 炮塔
       *[shield] 护盾
    }
board-scene = { $name }：{ $all } 道防线已攻破 { $down } 道。
board-overlap = 重叠 ×{ $count }
board-stamp =
    { $how ->
        [won] 允许访问
        [lastSlot] 最后一格！
        [traced] 已被追踪
       *[lost] 拒绝访问
    }
board-last-slot = 在最后一格险胜。
heist-premise = 一路向下，窃取金库的线索。战利品没法全拿，有些还需要道具。
heist-vault = 金库
heist-needs-tool = 需要道具
heist-needs-slot-or-wildcard = 需要加格或万能码
heist-prize =
    { $fate ->
        [won] { $prize }：已到手
        [missed] { $prize }：没拿到
        [guarded] { $prize }：需要道具
       *[open] { $prize }
    }
heist-use-wildcard = 万能码
heist-use-retry = 用一次重来
heist-retry-costs = 重来会放弃这次的结果。
breach-hint = 试试第 { $row } 行第 { $column } 列。用了提示就算练习。
breach-no-clock = 不计时
breach-which-code = 哪个代码？
breach-sketch = 先画出路线，执行后才算数。
breach-cancel = 取消
breach-press-cell = 点选要变成 { $code } 的格子。
breach-pause = 暂停
breach-other-modes = 其他模式
breach-tier = 等级 { $tier }
breach-mode =
    { $mode ->
        [endless] 无尽
        [classic] 经典
        [practice] 练习
        [heist] 行动
        [retry] 重试
       *[linked] 链接
    }
breach-buffer = 缓冲区
breach-reveal = 揭开
breach-resume = 继续
breach-friends-board = 朋友的矩阵
breach-paused = 已暂停
breach-pull-out = 撤退
breach-give-up = 放弃
breach-how = 玩法
breach-first-counts = 以第一次的成绩为准。
breach-first-timed = 以第一次的成绩为准。揭开后开始计时。
speech-planning = 规划中，所选的格子暂不算数。
speech-plan-dropped = 已放弃规划。
speech-plan-run = 已执行规划。
speech-taken-back = 已撤回。
speech-used = 已用
speech-empty = 空
speech-pick-from =
    { $line ->
        [row] 在第 { $number } 行选：{ $codes }。
       *[column] 在第 { $number } 列选：{ $codes }。
    }
speech-now =
    { $line ->
        [row] 现在是第 { $number } 行。
       *[column] 现在是第 { $number } 列。
    }
speech-buffer = 缓冲区：{ $codes }。共 { $all } 格，还剩 { $free } 格。
speech-daemon =
    { $state ->
        [uploaded] 序列 { $number }：{ $codes }；已上传。
        [failed] 序列 { $number }：{ $codes }；已失败。
       *[pending] 序列 { $number }：{ $codes }；共 { $all } 个，已匹配 { $matched } 个。
    }
speech-change =
    { $state ->
        [uploaded] 序列 { $number } 已上传。
        [failed] 序列 { $number } 已失败。
       *[pending] 序列 { $number }，共 { $all } 个，已匹配 { $matched } 个。
    }
speech-time = 还剩 { $count } 秒。
speech-cell = 第 { $row } 行第 { $column } 列
speech-picked = 已选 { $codes }。
debrief-own-path = 你的路线
debrief-best-path = 最佳路线
debrief-won = 入侵成功：序列全部上传
debrief-out-of-buffer = 失败：缓冲区已满
debrief-dead-end = 失败：没有格子可选
debrief-out-of-time = 失败：时间到
debrief-gave-up = 中止：你放弃了
debrief-too-few-slots = 失败：剩余格数不够
debrief-report = 报告
debrief-not-kept = 你的步骤没有保存。
debrief-compare = 比较
debrief-share = 分享
debrief-nothing-won = 一无所获
debrief-heist-goes-on = 行动继续。
debrief-continue = 继续
debrief-retry = 重试
debrief-new-board = 新矩阵
debrief-undo = 撤销
debrief-more-boards = 更多矩阵
breach-clock-double = 双倍时间。
breach-clock-off = 不计时。
debrief-par = 用了 { count-picks }，目标 { $par } 步。
debrief-unwinnable = 用了 { count-picks }。这个矩阵无法全部上传。
debrief-losing-pick = 第 { $pick } 步之后就赢不了了。
debrief-unscored = 不计分。
debrief-time-up = 时间到。
debrief-daemons = 序列
debrief-time = 时间
debrief-par-bonus = 达标奖励
debrief-total = 合计
debrief-score-lost = 你的 { $score } 分清零，重新开始。
debrief-streak = 已连续 { $count } 天。
debrief-prizes = 获得：{ $prizes }
debrief-next-tier = 下一局：等级 { $tier }
debrief-try-tier = 试试等级 { $tier }
debrief-endless-tier = 无尽：等级 { $tier }
dossier-no-clues = 还没有线索。
dossier-enter = 接入
dossier-to-vault = 前往金库
dossier-vault-terms = 现在不计时。有三次机会，一次打开收获最多。
dossier-title = 档案
dossier-kit = 道具
dossier-haul = 收获
dossier-no-picks = 一步未走
dossier-nothing = 无
dossier-own-route = 你的路线
dossier-proven-route = 必胜路线
dossier-tracing = 正在推演所有路线…
dossier-another = 再来一次
lobby-mode = 模式
lobby-daily = 每日
lobby-endless = 无尽
lobby-heist = 行动
lobby-classic = 经典
lobby-practice = 练习
lobby-about-heist = 先闯五个矩阵，再开金库。沿途窃取线索，也可以先拿道具，好窃取更多。
lobby-about-endless = 每赢一局升一级，输了得分清零。
lobby-about-daily = 人人同一题，从周一起逐渐变难。以第一次的成绩为准。
lobby-about-classic = 限时一局，走出第一步才开始计时。
lobby-about-practice = 不计时、不计分，可以撤销和看提示。
lobby-level = 难度
lobby-start-heist = 开始行动
lobby-afresh = 或从这个等级重新开始
lobby-new-run = 重新挑战
lobby-run-waits = 没打完的挑战会留在首页。
lobby-past-days = 往期
lobby-tier = 难度等级
lobby-deal-board = 来一局
lobby-by-link = 用链接、ID 或题号打开矩阵
lobby-deal = 开局
lobby-weekly = 本周行动
lobby-resume-heist = 继续：{ $name }
lobby-tier-timed = { $summary }，{ $seconds } 秒
lobby-resume-run = 回到挑战：等级 { $tier }
lobby-continue-run = 继续挑战：等级 { $tier }
lobby-bests = 连胜 { $streak } · 最长连胜 { $best } · 最高分 { $score }
lobby-today-result = 今日成绩：{ $today }
lobby-today-board = 今日矩阵：{ $today }
lobby-streak = 连续 { $count } 天
options-clock = 新一局的时间
options-normal = 正常
options-double = 双倍
options-none = 不计时
rules-picks = 先在第一行选一个代码，再在它所在的列选，再在新代码所在的行选，如此交替。每格只能选一次。
rules-buffer = 所选代码依次填入缓冲区。一条序列的代码在其中连续出现，它就会上传。
rules-aim = 在缓冲区或时间用完之前上传全部序列。一步可以同时用于两条序列，所以先看清再动手。
rules-plan = “规划”可以先画出路线，看看能上传什么，期间照常计时。再点一下已规划的格子即可撤回。
keys-arrows = 方向键
keys-move = 移动；按 Enter 或空格选择
keys-plan = 开始或放弃规划；执行规划。Backspace 退一步
keys-pause = 暂停
keys-practice = 撤销和提示（练习模式）
keys-speech = 让读屏软件读出当前行列、缓冲区、序列或时间
breach-fate =
    { $state ->
        [uploaded] 已上传
       *[failed] 失败
    }
breach-if-run =
    { $state ->
        [uploaded] 可上传
       *[failed] 会失败
    }
