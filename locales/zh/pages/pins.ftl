### Pin by pin.

pins-name = 一步一开
pins-shortcut = 锁销
pins-classic = 线索一次给全
pins-how-played = 玩法
pins-rack = 顶起锁销：先选一个符号，再选你证明了什么
pins-lever =
    { $kind ->
        [out] 没有
        [in] 有
       *[at] 第{ $wheel }位
    }
pins-set =
    { $kind ->
        [out] 顶起锁销：密码里没有 { $symbol }
        [in] 顶起锁销：密码里有 { $symbol }
       *[at] 顶起锁销：{ $symbol } 在{ clue-ordinal }
    }
pins-symbol =
    { $mark ->
        [out] { $symbol }，已证明不在密码里
        [in] { $symbol }，已证明在密码里
       *[blank] { $symbol }
    }
pins-cutaway = { $count } 根锁销已顶起 { $set } 根。转轮显示 { $code }。
pins-fits-too = 目前也符合
pins-put-away = 收起这个密码
pins-hint-done = 这根锁销可以确定了。顶起它，就能翻开下一条线索。
pins-rules = 线索会一条一条翻开。证明了某个符号不在密码里、在密码里或在某个转轮上，就在锁下方选中它，顶起锁销。一眼就能看出的结论会自动到位，最后一根锁销到位，锁就开了。
pins-rules-slip = 还不能确定的锁销会滑落，哪怕碰巧猜对也一样。这时你会看到一个被你漏掉的密码。
pins-rules-keys = 点线索的文字可以打勾。用键盘时，先输入符号，再按 − 表示没有、+ 表示有；也可以按 Enter 后用方向键选择。
pins-rules-points = 每滑落一次，扣这把锁五分之一的分数（同样的错不重复扣）；提示会事先标明扣多少分。以第一次打开的成绩为准。
pins-make-note = 每证明一点，就翻开一条线索。可以发链接，也可以打印线索卡，在课堂上逐张翻开。
