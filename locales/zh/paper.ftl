### What players get on paper, in a chat and in a hunt. A printed text must read back, so a new wording
### of a "-line" or of the first rule needs a new row in printed.txt, in src/read/riddle or src/read/board.
### The English file says what each argument is.

## Every sheet

paper-number = 第 { $number } 号
paper-set = 题组 { $mark }
paper-name = 姓名
paper-scan = 扫码来玩
paper-title-line = 标题：{ $text }
paper-story-line = 故事：{ $text }
paper-play-line = 在线玩：{ $link }

## Locks

paper-lock-title = 破解密码
paper-aim = 找出唯一符合所有线索的密码：{ $summary }。
paper-aim-with-blank = { paper-aim } _ 表示空白。
paper-bull = 正确且位置对
paper-cow = 正确但位置错
paper-pegs = 标记不会说明是哪一个。
paper-cross-out = 划掉每个转轮上不可能的选项。
paper-wheel = 转轮 { $wheel }
paper-cross-out-moves = 划掉每一步不可能的方向。
paper-move = 第 { $number } 步
paper-the-code = 密码
paper-your-code = 你的密码
paper-add = 加上
paper-padlock = 挂锁
paper-add-line = 加上：{ $turns }。 { $how }
paper-add-digits = 逐位相加，不要进位：7 + 5 得 2。
paper-add-steps = 把每个转轮转动相应的格数，转到最后再从头开始。
paper-add-steps-of = { paper-add-steps } ({ $symbols })
paper-cards = 要找的线索卡：{ $count } 张，每一张都用得上。
paper-card = 线索 { $number }（共 { $count } 条）

## Boards

paper-board-title = 入侵矩阵
paper-rule-picks = 先在第一行选一格，再在该列选，再在该行选，如此交替；每格只能选一次。
paper-rule-buffer = 所选代码依次填入缓冲区。每条序列都要在其中连续出现，可以重叠。
paper-rules-line = 规则：{ paper-rule-picks } { paper-rule-buffer }
paper-grid-line = 矩阵：
paper-daemons-line = 序列：
paper-buffer-line = 缓冲区：{ $slots }
paper-daemon = 序列 { $number }
paper-buffer = 缓冲区
paper-picks = { $picks } 步
paper-par-line = 目标：{ paper-picks }。
paper-partial-par-line = 目标：{ paper-picks }完成 { $daemons } 条序列。
paper-par-and-time = { $par } 时间：{ $seconds } 秒。

## Hunts

paper-part = 第 { $number } 关（共 { $count } 关）
paper-opened = 打开了！
paper-team = { $team } 队
paper-hint = 提示 { $number }
paper-answer = 答案
paper-box = { $number } 号箱
paper-time-allowed = 限时 { $minutes } 分钟

example-title = 怎样破解密码
example-none = 这些都不在密码里。在每个转轮上划掉 1、2 和 3。
example-in-place = 1 和 2 已划掉，所以正确的是 4。它的位置也对，在转轮 2。
example-misplaced = 正确的是 5，但不在转轮 1。转轮 2 已确定，所以它在转轮 3。
example-last = 2 和 3 已划掉，所以 6 在转轮 1。现在每个转轮都只剩一个数字了！

stuck-found = 密码里有 { $symbol }。
stuck-out = 划掉 { $symbols }。
stuck-half-the-code = 密码是这样的：{ $pattern }。
stuck-first-pick = 从第 { $column } 列的 { $code } 开始。
stuck-half-the-buffer = 缓冲区以 { $codes } 开头。
stuck-whole-buffer = 完整的缓冲区是 { $codes }。

paper-colour =
    { $colour ->
        [red] 红
        [orange] 橙
        [yellow] 黄
        [green] 绿
        [blue] 蓝
        [purple] 紫
        [brown] 棕
        [black] 黑
       *[white] 白
    }
paper-lock =
    { $kind ->
        [number] 数字锁
        [directional] 方向锁
        [colour] 颜色锁
        [word] 字母锁
       *[other] 锁
    }
