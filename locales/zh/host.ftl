### Making puzzles and handing them out.

verdict-one-code = 只有一个密码符合：{ $code }。难度：{ make-level }。
make-level =
    { $level ->
        [gentle] 入门
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
verdict-no-code = 没有密码符合：{ $cause }。
verdict-conflict =
    { $count ->
        [1] 线索 { $numbers } 无法满足
       *[other] 线索 { $numbers } 不能同时成立
    }
verdict-ungraded = 只有 { $codes } 符合，但弱线索太多，没法玩。
verdict-several-codes = 有 { $count } 个密码符合：{ $codes }。
verdict-many-codes = 有 { $count } 个密码符合：{ $codes }……
verdict-same-code = { $count } 道不同的题，密码都是 { $code }。
verdict-own-codes = { $count } 道不同的题，密码见答案页。
verdict-one-padlock = { $count } 个不同的密码，最后都得到 { $code }。
verdict-can-be-won = 可以全部上传，目标是 { $par } 步。
verdict-no-upload = 没有序列能上传。
verdict-partly-won = 无法全部上传。
verdict-boards = { $count } 个不同的矩阵，都能全部上传。
verdict-search-cut-short = 搜索已达上限，可能还有更好的路线。
make-own-code-misfit = 你的密码不符合。{ $why }
make-line-ignored = 第 { $line } 行不是线索，已略过。
make-needless =
    { $count ->
        [1] 线索 { $numbers } 是多余的。
       *[other] 线索 { $numbers } 中可以去掉任意一条。
    }
make-next-clue =
    { $left ->
        [1] 加上这条就能确定密码：“{ $clue }”
       *[other] 加上这条还剩 { $left } 个：“{ $clue }”
    }
make-add-clue = 加上这条
make-drop-needless = 去掉多余线索
make-all-codes = 全部密码
make-in-grid = 网格第 { $line } 行：{ $cause }
make-in-daemons = 序列第 { $line } 行：{ $cause }
make-no-buffer = 请填写缓冲区的格数
make-left-out = 最佳路线不含序列 { $numbers }。
plan-is-none = 这不是方案：方案是 Picklock 保存的 JSON 文件
plan-newer = 这个方案来自新版 Picklock，请更新后再打开
plan-set-or-chain = 方案里应有 "set" 或 "chain"，二选一
plan-bad-row = 请把“{ $text }”写成“8 gentle, 16 easy”的形式
plan-part-of-two-kinds = "lock"、"tier" 和 "id" 只能填一个
plan-part-is-no-puzzle = 连环题由锁和矩阵组成，这个链接两样都不是
plan-unwinnable-board = 这个矩阵无法全部上传
plan-part-note = 第 { $number } 关：{ $note }
plan-code-unused = 各题互不相关，所以没有用到你的密码 { $code }。
plan-code-misfit = 密码和锁对不上：{ $cause }
plan-code-length = 密码应有 2 到 { $most } 个符号
plan-in-wheel = 转轮 { $wheel }：{ $cause }
plan-alphabet-and-wheels = 统一的符号表和各转轮的符号，只能填一种
plan-fewer-letters = { $wheels } 个转轮都用 A 到 Z，密码就太多了，所以只用 { $symbols }。如果你的锁有自己的字母，请填上。
plan-many-words = 词表最多 { $most } 个单词，现在有 { $found } 个
plan-words-taken = 从你的词表中选用了 { $count } 个单词：{ $words }。
plan-words-misfit = 锁有 { $wheels } 个转轮，所以略过了 { $count } 个单词：{ $words }。
plan-words-unspelled = 转轮上缺少字母，所以略过了 { $count } 个单词：{ $words }。
plan-quoted-word = “{ $word }”
plan-more-words = 其他单词
handout-needs-ids = 制作题纸需要 ID
handout-set-size = 一个题组应有 1 到 { $most } 道题，不能是 { $found } 道
handout-chain-size = 连环题应有 1 到 { $most } 道题，不能是 { $found } 道
handout-in-part = 第 { $number } 关：{ $cause }
handout-long-story = 故事最多 { $most } 个字符，现在有 { $found } 个
handout-long-message = 留言最多 { $most } 个字符，现在有 { $found } 个
handout-many-names = 名称（{ $names } 个）比序列（{ $daemons } 条）还多
handout-board-cards = 线索卡只适用于锁：矩阵没有线索可拆
handout-small-print = 字有点小。减少每页的题数或线索，字就会变大。
handout-needless-clues = 多余的线索不会印成卡片，题目可能因此变难。
handout-no-qr = 链接太长，生成不了二维码。请缩短标题和其他文字。
handout-message-cards = 留言印在卡片上，可以剪下来锁好。
handout-unknown-paper = 纸张只能是 a4 或 letter
handout-unknown-layout = 版式只能是 1、2、4 或 cards
handout-unknown-key = 答案页只能是 none、answers、hints 或 worked
handout-unknown-level = 难度只能是 gentle、easy、medium 或 hard
answer-key = 答案：{ $title } · { $set }
answer-key-to-cards = 线索卡答案：{ $title } · { $set }
answer-code = 密码是 { $code }。
answer-code-and-turns = { answer-code }再加上 { $turns }。
answer-shared-code = 每张题纸的密码都是 { $code }。
answer-unsettled = 未确定
answer-padlock = 挂锁的密码是 { $code }。
answer-level-of-one = 第 { $number } 号：{ make-level }
answer-level-of-several = 第 { $first } 至 { $last } 号：{ make-level }
answer-number-column = 序号
answer-code-column = 密码
answer-add-column = 加上
answer-buffer = 缓冲区：{ $codes }
answer-daemon-starts = { $name }（{ $codes }）从第 { $pick } 步开始。
answer-daemon-left-out = { $name }（{ $codes }）不上传。
answer-clue = 线索 { $number }：{ $clue }
answer-credit = 由 Picklock 解答
link-long = 链接有 { $length } 个字符，二维码放不下。请直接发送链接。
link-too-long = 链接有 { $length } 个字符，二维码放不下，有些聊天软件也会把它截断。请用邮件发送，或改发图片。
link-hunt-long = 链接有 { $length } 个字符，二维码放不下。因此每张题纸上的二维码只能打开本关。
link-hunt-too-long = 链接有 { $length } 个字符，二维码放不下，有些聊天软件也会把它截断。因此每一关都有单独的链接和二维码。用邮件可以发送完整链接。
plan-team-count = 寻宝应有 1 到 { $most } 支队伍，而不是 { $found } 支
plan-teams-of-a-set = 只有寻宝才能分队、错开起点或设倒计时
plan-same-for-teams = 这道题是现成的，所以各队的线索都一样。
plan-unknown-lock = 锁的种类只能是 number、directional、colour 或 word
plan-kind-and-symbols = 这些符号不属于这种锁
typed-no-direction = “{ $word }”不是方向：请写上、下、左、右，或 U、D、L、R
typed-no-colour = “{ $word }”不是可用的颜色：请写红、橙、黄、绿、蓝、紫、棕、黑或白
setup-title = 布置清单：{ $title } · { $set }
setup-boxes = 每关准备一个箱子并编号，按故事情节藏好。
setup-start = 开始时，发下第 1 关。
setup-start-teams = 开始时，把各队的第 1 关发给他们。每队只从箱子里取走自己的题纸，再把箱子锁好。
setup-estimate = 请预留约 { $minutes } 分钟。时间是按每关的推理量估算的，玩家可能更快或更慢。
setup-minutes = 约 { $minutes } 分钟
setup-set = { $lock }：把密码设为 { $code }
setup-board = { $sheet }解出后，由你来开箱。{ $path }
setup-part = 第 { $number } 关
setup-teams-part = { $team }的第 { $number } 关
setup-sheets = 放入：{ $sheets }。
setup-hide = 藏在：{ $blank }
setup-prize = 放入奖品：这是最后一个箱子。
setup-cards =
    { $count ->
        [1] 放入卡片：{ $text }
       *[other] 放入各队的卡片：{ $text }
    }
