### The Progress page.

progress-best-streak = 最长：{ $count }
progress-best-run = 最高分 { $score }
progress-level = 难度
progress-difficulty = { under-way-difficulty }
progress-flawless = 完美
progress-some-of = { $some }/{ $all }
progress-in-a-row = 连续
progress-best-time = 最快
progress-last-ten = 最近十把
progress-stars = 星星：{ $stars }
progress-flawless-means = “完美”指没用提示，也没试错。
progress-techniques = 遇到过的技巧：{ $some }/{ $all }
progress-name = 名字
progress-score = 得分
progress-locks = 开锁
progress-tier = 等级
progress-streak = 连续
progress-you = 你
progress-remove-friend = 移除 { $name }
progress-friend-removed = 已移除 { $name }。
calendar-game =
    { $page ->
        [lock] 锁
       *[breach] 矩阵
    }
calendar-unplayed = 未玩
calendar-begun = 已开始
calendar-missed = 未解开，{ count-points }
calendar-solved = 已解开，{ count-points }
calendar-late = 事后解开，{ count-points }
calendar-earlier = 上个月
calendar-later = 下个月
calendar-rule = 解开锁（●）或矩阵（■）就能保持连续记录。往期题目随时可玩，但只有当天开始的才计入连续天数。
backup-copy-all = 请全部复制
backup-copied = 已复制。请在另一台设备的“导入”里粘贴。
backup-export = 导出
backup-holds = 包括你的成绩、对局、寻宝、朋友，以及你出的所有题。
backup-save-file = 存为文件
backup-copy = 复制为文本
backup-import = 导入
backup-adds = 只会添加内容，不会删除现有的。
backup-choose = 选择文件
backup-paste = 或粘贴复制好的存档
backup-keep = 保留
backup-reset = 要重置进度吗？
backup-reset-means = 这台设备上的开锁记录、最高分、连续记录、寻宝和进行中的对局都会清除。朋友、设置和你出的题会保留。
backup-export-first = 先导出
backup-erase = 全部清除
backup-too-large = “{ $name }”太大了，不可能是 Picklock 存档
backup-file = “{ $name }”
backup-pasted = 这段内容
backup-newer = { $what }来自新版 Picklock，请更新后再导入。现有内容没有改动
backup-damaged = { $what }不是 Picklock 存档，或者不完整、被改动过。现有内容没有改动
