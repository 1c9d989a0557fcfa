### The Heist.

heist-level-name =
    { $level ->
        [1] 当铺
        [2] 博物馆
       *[3] 黄金储备库
    }
heist-weekly = 本周行动
heist-level-summary = { $wheels } 个转轮 · 每个矩阵 { $seconds } 秒
heist-bests =
    { $played ->
        [0] 还没玩过
       *[other] { $played } 次中打开 { $opened } 次 · 一试即开 { $first } 次 · 最高收获 { $haul }
    }
heist-place =
    { $board ->
        [1] 大门
        [2] 监控
        [3] 员工档案
        [4] 警卫室
       *[5] 金库电脑
    }
heist-not-here = 这台设备上没有那次行动
heist-vault-too-early = 过完矩阵才能到金库
heist-clue = 线索
heist-slots = +{ $count } 格
heist-slots-lasting = { heist-slots }，持续 { $boards } 局
heist-seconds = +{ $count } 秒
heist-retries = { $count } 次重来
heist-wildcards = { $count } 个万能码
heist-worth-nothing = 不能再排除密码
heist-worth-clue = 密码从 { $before } 个减到 { $after } 个
heist-worth-slot = 接下来两局缓冲区更长
heist-worth-seconds = 此后每局时间更多
heist-worth-retry = 没打好的一局可以重来
heist-worth-wildcard = 把任意一格变成你要的代码
heist-codes-fit = 有 { $count } 个密码符合
vault-one-code = { heist-codes-fit }。不用靠运气，推出来吧。
vault-try-for-each = { heist-codes-fit }。机会够你每个试一次。
vault-last-try = { heist-codes-fit }。这是最后一次机会。
vault-pegs = { heist-codes-fit }。每试一次都有标记反馈。
vault-opened =
    { $tries ->
        [1] 一次就打开了金库
        [2] 第二次打开了金库
       *[other] 最后一次打开了金库
    }
vault-haul = 收获 { $haul }
heist-no-slip = 每次取舍都没吃亏：金库只剩一个可能的密码。
heist-slip = 第 { $board } 局最关键。在那之前，密码还能减到 { $count } 个；之后最少也有 { $after } 个。
heist-better-way =
    { $wildcard ->
        [yes] 当时该用万能码拿下：{ $prizes }。
       *[no] 当时该拿的是：{ $prizes }。
    }
