### Playing a board.

coach-first-pick = 依次选出一条序列里的代码。从第一行开始。
coach-first-pick-ringed = 依次选出序列里的代码，就能上传。从圆圈处开始。
coach-second-pick = 这一列亮了，下一步要在这一列里选。
coach-third-pick = 现在轮到这一格所在的行。就这样交替：行、列、行……
coach-finish =
    { $count ->
        [1] 在缓冲区填满前，完成最后一条序列。
       *[other] 还有 { $count } 条序列，要在缓冲区填满前完成。
    }
coach-finish-untimed = { coach-finish }以后的矩阵可以计时。
coach-no-win-left = 这样赢不了了，撤销再想想。
coach-off-the-trail = 偏离路线了，不过可以继续。记得交替：行、列、行……
coach-clock-waits = 走出第一步才开始计时。
coach-heist-take-all = 这里三样都能拿到。
coach-heist-choose = 没法全拿。先规划，再取舍。
plan-uploads-all = 这样走能全部上传。
plan-ends-with = 这样走最终上传 { $uploads }/{ $all } 条。
plan-so-far = 规划：上传 { $uploads }/{ $all } 条，还剩 { $count } 格。
