### Advice on the next guess, and the review of a game.

advice-codes-fit = 有 { $count } 个密码符合。
advice-only-code = 试试 { $guess }：只有它符合了。
advice-settles = 试试 { $guess }：不管结果如何，都能确定密码。
advice-leaves = 试试 { $guess }：最多只会剩下 { $count } 个。
advice-proven = 已证明是最优解：平均来看，没有更快的猜法。
advice-unproven = 这是快速搜索找到的最好猜法，未必最优。
advice-assumed-letters = 题目没说有哪些字母，暂按 { $symbols } 计算。如果没这么多，请加一行，如“字母 A-F”。
advice-assumed-colours = 题目没说有哪些颜色，暂按 { $symbols } 计算。如果还有别的，请加一行，如“颜色：红 蓝 绿 黄 黑 白”。
review-too-early = 猜码对局结束后才能复盘
review-par-unfinished = 目标是 { $par } 次。
review-par-made = 目标是 { $par } 次，你做到了。
review-par-beaten = 目标是 { $par } 次，你少用了{ $count_in_words }次！
review-par-missed = 目标是 { $par } 次，你多用了 { $count } 次。
review-known-after = 猜完 { $count } 次就能推出密码了。
review-lucky = 还推不出来时你就猜中了：当时有 { $count } 种可能。
review-unsettled = 这些线索还不足以确定密码。
review-advised =
    目标就是照我们的建议去猜所需的次数：{ $count ->
        [1] { $last }
       *[other] 先猜 { $earlier }，再猜 { $last }
    }。
review-only-code = 只剩这一个密码。
review-missed-only-code = 当时只有 { $best } 还符合线索。
review-best = 和最佳猜法一样好。
review-nearly-best = 接近最佳猜法 { $best }。
review-slower = 平均来看，最佳猜法 { $best } 能更快找到密码。
review-risk-taken = 你这一试碰上了最差的反馈，剩下 { $left } 个密码。最佳猜法 { $best } 最多只会剩下 { $worst } 个。
review-risk-escaped = 要是反馈更差，你这一试会剩下 { $left } 个密码。最佳猜法 { $best } 最多只会剩下 { $worst } 个。
review-ruled-out = 你试的这个早已被前面的线索排除了。
review-best-ruled-out = 线索已表明 { $best } 不是密码，所以严格模式下不能试它。
