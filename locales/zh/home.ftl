### Where the player stands, and the games under way.

home-lock-standing = 得分 { $score } · 已打开 { count-locks }
home-breach-standing = 最高 { $score } · 等级 { $tier }
news-campaign = 新的闯关故事
news-pack = 新题包
board-tier = 等级 { $tier }
under-way-difficulty =
    { $difficulty ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
under-way-points = { $count } 分
under-way-replay = 重玩
under-way-second-attempt = 另一份进度
under-way-heist = 金库行动
under-way-at-vault = 已到金库
under-way-at-board = 第 { $board }/{ $all } 局
under-way-clues = { $count } 条线索
under-way-run = 等级 { $tier } · 得分 { $score } · 已攻破 { $cracked }
board-name-run = 无尽挑战
board-name-daily = 每日矩阵
board-name-classic = 经典矩阵
board-name-practice = 练习矩阵
board-name-linked = 链接里的矩阵
board-name-retry = 重玩的矩阵
