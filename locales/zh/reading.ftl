### Reading riddles and boards.

riddle-guess-example = “682：两个数字正确，其中一个位置正确，一个位置错误”
riddle-no-clues = 没找到线索，请照这样写：{ riddle-guess-example }
riddle-no-length = 没有说明密码有几位，请加一行，如“密码有 4 位数字”
riddle-no-symbols = 请加一行说明有哪些符号，如“字母 A-F”或“密码锁：4 个转轮，可选 RGBY（可以重复）”
riddle-numbered-rows = 每次猜测的第一个数字可能是行号，请把猜测连着写，不加空格
riddle-bad-guess = 猜测“{ $guess }”：{ $cause }
riddle-unread = 读不懂“{ $text }”：{ $cause }
riddle-unread-advice = { riddle-unread }。{ $advice }
riddle-advice-guess = 请照这样写：{ riddle-guess-example }
riddle-advice-rule = 请照这样写：“各位数字之和是 14”或“第一位是第三位的两倍”
riddle-no-one-code = 没有唯一的密码可以发送
riddle-code-fits = { $code } 符合所有线索。
riddle-not-understood = 无法理解这段话
riddle-unknown-word = 不明白“{ $word }”在这里的意思
riddle-no-such-kind = 没有哪类线索能表达“{ $word }”
riddle-unclear-verdict = 它的反馈不明确
riddle-not-one-meaning = 它和这把锁对不上，或者不止一种理解
riddle-after-reply = 它跟在答案或回复后面，可能不是线索
riddle-contested = 它有两种理解，靠其他线索也分不清。请写明“恰好”“至少”“从……到……”，或有几个位置正确
riddle-why =
    { $why ->
        [struck-out] 它被划掉了，可能已经作废
        [takes-back] 它收回了之前的说法
        [changes-a-clue] 它可能改动了前面的线索
        [may-be-false] 无法处理可能为假的线索
        [counts-are-exact] 个数按恰好计算，除非选用“at-least”的理解方式
        [other-pegs] 它对标记的解释与通常不同
        [cut-short] 它不完整
        [odd-verdict] 看不懂它的反馈
        [no-verdict] 它没有对应的反馈
        [no-guess] 它是反馈，却没有对应的猜测
        [listed-as-clue] 它被列为线索，但无法理解
        [of-the-digits] 它提到了数字，但说法无法理解
        [of-the-code] 它提到了密码，但说法无法理解
        [number-without-verdict] 其中的数没有对应的反馈
        [like-a-clue] 它像是线索，但无法理解
        [odd-signs] 其中有些符号或数无法理解
        [has-a-number] 它含有数，但无法理解
        [counts-right-digits] 它在说有几个数字正确，但说法无法理解
        [follows-a-clue] 它跟在线索后面，但无法理解
        [other-language] 它用的语言还不支持
        [colour-a-wheel] 不支持给每个转轮标一种颜色的反馈
        [needs-headings] 这些个数需要表头，如“猜测，公牛，母牛”
       *[other] { riddle-not-understood }
    }
mend-no-clue = 从这些文字里读不出线索
mend-unfinished = 这句话还没写完
keypad-wheel = 第{ $wheel }位
keypad-sign =
    { $sign ->
        [Sum] 和
        [Product] 积
        [Code] 密码
        [Reversed] 倒序
        [Largest] 最大
        [Smallest] 最小
        [Plus] +
        [Minus] −
        [Times] ×
        [Over] ÷
        [Difference] 相差
        [Squared] 的平方
        [Open] (
        [Close] )
        [Equal] =
        [Unequal] ≠
        [Less] <
        [Greater] >
        [AtMost] ≤
        [AtLeast] ≥
        [Not] 不是
        [Odd] 奇数
        [Even] 偶数
        [Prime] 质数
        [Square] 平方数
        [MultipleOf] 倍数
        [EveryDigit] 每个数字
        [DigitsAre] 个数字是
        [Or] 或
        [If] 如果
        [Then] 那么
        [Contains] 含有
        [Lacks] 不含
        [AllDifferent] 不重复
        [Rising] 递增
       *[Falling] 递减
    }
keypad-so-far = { $said }…
keypad-then = { $start } { $end }
keypad-then-figure = { $start }{ $end }
keypad-then-wheel = { $start }接{ $end }
keypad-wheel-said = { clue-ordinal }
keypad-said =
    { $sign ->
        [Sum] 各位数字之和
        [Product] 各位数字之积
        [Code] 密码
        [Reversed] 倒过来的密码
        [Largest] 最大的数字
        [Smallest] 最小的数字
        [Plus] 加
        [Minus] 减
        [Times] 乘
        [Over] 除以
        [Difference] 与此数之差：
        [Squared] 的平方
        [Open] (
        [Close] )
        [Equal] 等于
        [Unequal] 不等于
        [Less] 小于
        [Greater] 大于
        [AtMost] 不大于
        [AtLeast] 不小于
        [Not] 不是
        [Odd] 是奇数
        [Even] 是偶数
        [Prime] 是质数
        [Square] 是平方数
        [MultipleOf] 是此数的倍数：
        [EveryDigit] 每个数字
        [DigitsAre] 个数字是
        [Or] 或
        [If] 如果
        [Then] 那么
        [Contains] 密码里有
        [Lacks] 密码里没有
        [AllDifferent] 没有重复
        [Rising] 从左到右递增
       *[Falling] 从左到右递减
    }
keypad-said-without-verb =
    { $sign ->
        [Not] 非
        [Odd] 奇数
        [Even] 偶数
        [Prime] 质数
        [Square] 平方数
        [MultipleOf] 此数的倍数：
       *[other] { keypad-said }
    }
board-no-grid = 没找到矩阵，请逐行输入网格，如“1C 55 BD”
board-no-daemons = 没找到序列，请在网格后空一行再列出
board-no-buffer = 缺少缓冲区大小，请加一行，如“缓冲区：7”，或使用 --buffer
board-bad-buffer = 缓冲区大小应是一个整数，如“缓冲区：7”
board-not-whole = 大小和奖励必须是整数
board-some-rewards = 要么每条序列都写一份奖励，要么都不写
board-stray-number = { $number } 和这里的大小都对不上：网格 { $size }，序列 { $daemons } 条
board-too-much = 内容太多，一个矩阵放不下
board-line-twice = “{ $text }”出现了第二次；两个矩阵之间请用一行“---”隔开
board-line-ignored = 已忽略“{ $text }”
board-took-for-daemon = 已把这行当作第一条序列；在它前面空一行就不会有歧义
board-second-grid = 这像是第二个网格；两个矩阵之间请用一行“---”隔开
board-slip = { $code } 只出现了一次，是不是 { $meant }？
board-lone-code = { $code } 只出现了一次
board-code-not-in-grid = 网格里没有 { $code }
json-bad = JSON 有误：{ $cause }
json-empty = JSON 有误：内容为空
json-field-twice = “{ $name }”出现了两次
board-json-fields = JSON 格式的矩阵需要 "grid" 和 "daemons"
board-json-flat-daemons = 每条序列都应是单独的列表
board-json-no-square = { $count } 个代码排不成正方形，请按行给出网格
board-outside-json = “{ $text }”在 JSON 之外，已忽略
picture-too-large = 图片最多 6500 万像素，这张是 { $size }
picture-lacks-pixels = 像素数据不够填满图片
picture-no-board = 这张图片里没找到 Breach 矩阵
picture-cut-off = 代码矩阵不完整或被遮住了：只看到 { $rows } 行，每行 { $columns } 个代码
picture-board-begun = 这个矩阵已经开始，选过的代码看不到了，请在走第一步之前截图
picture-doubtful-cell = 第 { $row } 行第 { $place } 列看不太清，请确认是不是 { $code }
picture-doubtful-daemon = 序列 { $daemon } 的第 { $place } 个代码看不太清，请确认是不是 { $code }
picture-more-codes = 序列 { $daemon } 可能还有代码被遮住或截掉了
picture-unread-daemon = 有一处像是序列，但没能识别，请检查有无遗漏
picture-other-codes = 已略过序列旁边的一些代码，请检查有无遗漏
