### Results, compared and shared.

count-points = { $count } 分
count-locks = { $count } 把锁
count-tries = { $count } 次
count-picks = { $count } 步
result-marked = { $marks } { $outcome }
result-opened = 已打开
result-shown = 已看答案
result-breached = 入侵成功
result-failed = 失败
result-vault-opened = 金库已打开
result-locked-out = 没能打开
result-unscored = 不计分
result-points =
    { $count ->
        [0] 未得分
       *[other] { $count } 分
    }
result-wrong-tries =
    { $count ->
        [0] 没有试错
       *[other] 试错 { $count } 次
    }
result-hints =
    { $count ->
        [0] 未用提示
       *[other] 提示 { $count } 次
    }
result-picks =
    { $count ->
        [0] 一步未走
       *[other] { $count } 步
    }
result-daemons =
    { $count ->
        [0] 未上传序列
       *[other] { $count } 条序列
    }
result-codes-left =
    { $count ->
        [0] 没有剩余密码
       *[other] 剩 { $count } 个密码
    }
result-no-clock = 不计时
result-time = { $seconds }.{ $tenths } 秒
result-time-from-first-pick = 从第一步起 { $seconds }.{ $tenths } 秒
result-double-time = { $time }（双倍时间）
compare-won = 这局你赢了
compare-lost = 这局朋友赢了
compare-tied = 不分胜负
compare-no-winner = 成绩对比
compare-why-unscored = 有一方没有计分，所以不判胜负。
compare-why-clocks = 你们的计时方式可能不同，所以不判胜负。
compare-result = 结果
compare-stars = 星星
compare-wrong-tries = 试错
compare-hints = 提示
compare-daemons = 序列
compare-picks = 步数
compare-time = 用时
compare-tries = 尝试次数
compare-codes-left = 剩余密码
compare-points = 得分
share-heading = Picklock · { $what }
share-lock =
    { $difficulty ->
        [easy] 密码锁（简单）
        [medium] 密码锁（中等）
        [hard] 密码锁（困难）
       *[other] 密码锁
    }
share-board =
    { $tier ->
        [0] 矩阵
       *[other] { $tier } 级矩阵
    }
share-heist = 金库行动：{ $name }
share-heist-about = 先闯五个矩阵，再开金库。
share-secret =
    Picklock · { $game }
    你能破解我的密码吗？
share-riddle = Picklock · 你能破解这个密码吗？
share-card = { $name } 的 Picklock 成绩：{ $score } 分 · { count-locks } · Breach 等级 { $tier } · 连续 { $streak } 天
share-paste-id = 想玩的话，把这个 ID 粘贴到 Picklock 首页：
share-paste-card = 想加入你的排行榜，就把这段文字粘贴到 Picklock 首页：
share-typed-puzzle =
    { $puzzle }

    { share-paste-id }
share-too-early = 完成题目后才有成绩
card-missing = 这个链接里没有成绩卡
card-needs-name = 成绩卡需要一个名字
result-slips =
    { $count ->
        [0] 没有滑落
       *[other] 滑落 { $count } 次
    }
compare-slips = 滑落
