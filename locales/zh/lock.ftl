### Playing a lock.

lock-name-plain = 挂锁
lock-name-daily = 每日一锁
lock-name-endless = 无尽
lock-name-linked = 链接里的锁
lock-name-vault = 金库
coach-rival-waits = 朋友已经玩过这一题了。完成后就能比一比。
coach-cross-out = { $guess } 全都不对。点一下其中每个数字，把它划掉。
coach-cross-out-again = 还是这样开始：划掉 { $guess } 里的数字。
coach-pegs = 标记只表示个数，不分先后。剩下的数字位置都对，把转轮拨过去吧。
coach-misplaced = “位置错”是指在密码里，但在别的转轮上。它们各该去哪儿？
coach-ring = 确定某个数字在密码里？点两下把它圈起来。
coach-notes = 长按线索里的数字，可以标上“位置对”或“不在这”。“笔记”里都能看到。
coach-hints = 卡住了？提示会先问你一个问题，还可以讲解原因。这里全都免费。
coach-tutorials-over = 从现在起，用提示就拿不到第三颗星，每试错一次得分减半。
coach-master-lock = 这是大师锁，要用上本章和之前学到的思路。
coach-notes-spell = 你的笔记拼出了 { $code }，开锁试试吧。
coach-what-if = 假设一下：新记号用铅笔写，每条线索会显示是否符合。
coach-marks-fit = 这些记号符合所有线索，保留吧。
coach-marks-impossible = 没有密码能满足所有这些记号。请撤销或放弃。
coach-marks-break = 这些记号不符合{ $clues }，其中有一个错了。
try-anyway = 还是想试的话，再按一次“打开”。
ending-opened = 打开了！+{ $count } 分
ending-opened-before = 已打开，得 { count-points }
ending-opened-again = 打开了！以首次成绩为准
ending-shown = 已看答案，不得分
ending-shown-again = 已看答案，以首次成绩为准
standing-score = 得分 { $score }
standing-pack = 得分 { $score } · 已打开 { $opened }/{ count-locks }
standing-endless = 无尽：已打开 { $opened } 把，{ count-points }
standing-links = 来自链接：已打开 { $opened } 把，{ count-points }
live-classic = 猜数字
live-colours = 猜颜色
coach-live-start = 随便拨一个密码，按“打开”。每试一次就得到一条线索。
coach-live-start-scored = 随便拨一个密码，每试一次就得到一条线索。{ $count } 次内打开得满分。
coach-live-answer = { $guess }：{ $verdict }。
coach-live-tries-cost = 从现在起，每试错一次得分减半。
foul-repeats = { clue-noun }不能重复，而这里 { $symbol } 出现了两次。这次不算。
foul-tried = 已经试过了，见线索 { $clue }。这次不算。
foul-no-room = 放不下更多线索了，现在只有猜中密码才算。
live-opened =
    { $hints ->
        [0] 试了 { count-tries }打开
       *[other] 试了 { count-tries }打开，用了 { $hints } 次提示
    }
live-given-up =
    { $hints ->
        [0] 试了 { count-tries }后放弃
       *[other] 试了 { count-tries }后放弃，用了 { $hints } 次提示
    }
live-played = 已玩 { $played } 局
live-bests = 已玩 { $played } 局 · 最佳 { count-tries } · 平均 { $whole }.{ $tenths } 次
closing-look-back = 回顾
closing-go-in = 进去
try-strict = 严格模式下，这样试不算数。
live-strict = 严格模式：每次都符合之前的线索
