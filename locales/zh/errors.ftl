### What can go wrong.

id-damaged = 这个 ID 不完整或输错了，请重新完整复制
id-other-game = 这是另一个游戏的 ID：锁的 ID 以 L 开头，Breach 矩阵的以 B 开头
id-newer = 这个 ID 来自新版 Picklock，请更新后再打开
save-is-damaged = 存档已损坏
save-is-newer = 存档来自新版 Picklock
deal-mistyped = 题号输错了：应有九个字符，如 3-4B2M-9QXA
deal-newer = 这个题号来自新版 Picklock，请更新后再打开
link-is-none = 这不是 ID 或链接。锁的 ID 以 L 开头，矩阵的以 B 或等级开头
link-bad-heist = 行动编号输错了：应有十个字符，如 H2-4000-7812
link-bad-date = 链接里的日期不完整或输错了
link-bad-time = 链接里的时间不是秒数，所以按正常时间计时
link-card-damaged = 链接里的成绩卡不完整或被改动过，请朋友再发一次
link-card-newer = 这张成绩卡来自新版 Picklock，请更新后重新打开链接
link-hunt-damaged = 寻宝链接不完整或被改动过，请再要一次，并完整复制
link-hunt-newer = 这场寻宝来自新版 Picklock，请更新后重新打开链接
link-result-damaged = 链接里朋友的成绩不完整或被改动过，但题目完好
link-result-newer = 朋友的成绩来自新版 Picklock，更新后才能比较
link-not-out-yet = 那天的题目还没发布
link-is-no-hunt = 这不是寻宝链接，请从首页打开
link-is-no-puzzle = 这是{ $what }的链接，请从首页打开
link-to-lock = 一把锁
link-to-live-game = 猜码对局
link-to-board = 一个 Breach 矩阵
link-to-heist = 金库行动
link-to-card = 成绩卡
link-to-hunt = 寻宝
address-malformed = 这不是网址，请照 https://example.org/picklock/ 的样子填写
address-local = 这个地址在别人的设备上打不开
terms-long-title = 标题最多 { $most } 个字符，现在有 { $found } 个
terms-long-name = 序列名称最多 { $most } 个字符，现在有 { $found } 个
terms-long-time = 矩阵的时限最多 { $most } 秒，不能是 { $found } 秒
text-on-line = 第 { $line } 行：{ $cause }
text-too-long = 一道题的文本不能超过 1 MB
json-bad-at = JSON 第 { $column } 列有误：{ $cause }
unknown-name = “{ $name }”不是可选项，可选的有 { $known }
pack-size = 一个题包应有 1 到 { $most } 把锁，现在有 { $found } 把
pack-name-length = 题包名称应有 1 到 { $most } 个字符
pack-newer = 这个题包来自新版 Picklock，请更新后再使用
pack-bad-lock = 第 { $number } 把锁“{ $name }”：{ $cause }
lock-wheel-count = 一把锁应有 2 到 8 个转轮，不能是 { $found } 个
lock-wheels-listed = 这把锁有 { $wheels } 个转轮，却给出了 { $listed } 个转轮的符号
lock-edition = 锁的生成器没有第 { $number } 版，最新的是第 { $newest } 版
alphabet-size = 符号表应有 2 到 36 个符号，现在有 { $found } 个
alphabet-repeats = 符号表里 { $symbol } 出现了两次
alphabet-invisible = 符号表里的 U+{ $number } 在转轮上看不见
alphabet-compound = 一个符号只能是一个字符，而旗帜、键帽、组合或带肤色的表情由多个字符组成
limit-arithmetic = 算式的计算量太大，请减少算式，或让每个算式少涉及几个转轮
limit-clues = 一道题最多 { $most } 条线索，现在有 { $found } 条
limit-solving = 这把锁有 { $codes } 种密码，求解的上限是 { $most } 种
limit-reasoning = 这把锁有 { $codes } 种密码，出题和讲解的上限是 { $most } 种
unplayable-no-code = 这把锁没法玩：没有密码符合线索
unplayable-several-codes = 这把锁没法玩：符合线索的密码不止一个
unplayable-ungraded = 这把锁没法玩：弱线索太多，无法评定难度
unplayable-few-symbols = 不允许重复时，符号不能比转轮少
unplayable-secret-repeats = 这局不允许重复，所以密码里也不能有重复
code-unknown-symbol = “{ $symbol }”不是这把锁的符号，可选的有 { $alphabet }
code-length = 它有 { $found } 个符号，但锁有 { $wheels } 个转轮
code-of-other-lock = 它属于一把符号更多的锁
code-not-on-wheel = 拨不出来：转轮 { $wheel } 上有 { $symbols }，没有“{ $symbol }”
bad-clue = 线索 { $number }：{ $cause }
bad-clue-count = 它说有 { $counted } 个符号正确，但锁只有 { $wheels } 个转轮
bad-clue-needs-digits = { $kind } 类线索要求符号都是数字
bad-clue-weights = 需要 { $wheels } 个系数，范围是 -{ $most } 到 { $most }，且不能全为 0
bad-formula = 算式有误：{ $cause }
bad-formula-wheel = 提到了转轮 { $wheel }，但一共只有 { $wheels } 个
bad-formula-no-wheel = 没有提到任何转轮
bad-formula-size = 最多 { $parts } 个部分，嵌套 { $depth } 层
bad-formula-place =
    { $ended ->
        [yes] 末尾
       *[no] “{ $rest }”之前
    }
bad-formula-needs-end = 应在{ bad-formula-place }结束
bad-formula-needs-sign = { bad-formula-place }缺少“{ $sign }”
bad-formula-needs-comparison = { bad-formula-place }缺少比较
bad-formula-needs-value = { bad-formula-place }应是数值，而不是判断
bad-formula-needs-operand = { bad-formula-place }缺少数、转轮（A 到 H）或函数
bad-formula-needs-values = { bad-formula-place }的括号里应有 { $count } 个值
recipe-no-kinds = 没有允许任何一类线索
recipe-edition-1-mix = 第 1 版不能指定排除比例、搭配或技巧，请用第 2 版
recipe-edition-1-words = 第 1 版不能指定单词，请用第 2 版
recipe-edition-1-formulas = 第 1 版不出算式，请用第 2 版
recipe-gentle-mix = 入门题不能指定排除比例、搭配或技巧
recipe-bad-cut = 排除比例应在 1% 到 99% 之间，小的写在前面
recipe-only-guesses = 要求有猜测以外的线索，却只允许猜测
recipe-few-symbols = 密码不重复时，符号不能比转轮少
recipe-code-repeats = 密码里有重复的符号，但设置不允许重复
recipe-gentle-is-easy = 入门题的难度只能是简单
recipe-gentle-needs-guesses = 入门题需要猜测类线索
recipe-try-wider = 请放宽排除比例，或换一种搭配、技巧或难度
recipe-try-more-kinds = 请多允许几类线索，比如猜测（guess）
recipe-try-harder = 请减少转轮或提高难度
recipe-try-easier = 密码太少，没什么可推理的；请增加转轮或降低要求
recipe-try-other-lock = 请换个转轮数或符号数试试
recipe-found-none =
    用 { $wheels } 个转轮（{ $symbols }）找不到{ $wanted ->
        [gentle] 入门题
        [easy] 公平的简单题
        [medium] 公平的中等题
        [hard] 公平的困难题
       *[any] 公平的题目
    }：{ $advice }
set-runs-out = 这些设置只能出大约 { $made } 道不同的题，不够 { $wanted } 道
set-unknown-sharing = 班级题组只能是 separate、same 或 add
board-not-a-code = “{ $text }”不是由两个字母或数字组成的代码
board-grid-size = 网格的行数和列数应为 1 到 { $most }，不能是 { $size }
board-uneven-row = 第 { $row } 行有 { $found } 个代码，但第一行有 { $columns } 个
board-daemon-count = 一个矩阵应有 1 到 { $most } 条序列，现在有 { $found } 条
board-daemon-length = 序列 { $daemon } 有 { $found } 个代码，应为 1 到 { $most } 个
board-buffer-size = 缓冲区应有 1 到 { $most } 格，不能是 { $found } 格
board-reward-count = 有 { $daemons } 条序列，却有 { $found } 份奖励
board-no-tier = 等级只有 1 到 6，没有 { $found }
board-edition = 矩阵生成器没有第 { $number } 版，最新的是第 { $newest } 版
deal-small-grid = 这些序列需要 { $needed } 步，但 { $rows }×{ $columns } 的网格只能走 { $allowed } 步
deal-small-buffer = 这些序列至少需要 { $needed } 格缓冲区，现在只有 { $found } 格
deal-many-daemons = 各序列的开头不能相同，所以六种代码最多配 6 条序列，不能是 { $found } 条
deal-found-none = 这些设置下找不到公平的矩阵，请减少或加长序列
pick-after-end = 这一局已经结束
pick-outside-grid = 这一格不在网格内
pick-used = 这一格已经用过了
pick-off-row =
    { $row ->
        [1] 请在第一行选
       *[other] 请在第 { $row } 行选
    }
pick-off-column = 请在第 { $column } 列选
terms-unknown-theme = 主题只能是 plain、chest、tomb、lighthouse 或 vault
terms-bad-countdown = 倒计时应为 1 到 { $most } 分钟，而不是 { $found }
bad-clue-needs-arrows = “{ $kind }”类线索要求符号是箭头：↑→↓←
recipe-no-walks = 只有第 3 版及以后才会出路线类线索，且不能用于“一步一开”
