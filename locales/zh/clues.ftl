### Locks and their clues. What is printed must read back, so a new wording needs a new row in
### src/read/riddle/printed.txt. The English file says what each argument is.

## Nouns and numbers

clue-noun =
    { $noun ->
        [digit] 数字
        [letter] 字母
        [colour] 颜色
       *[symbol] 符号
    }
clue-number =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
       *[other] { $count }
    }
clue-nouns = { clue-noun }
clue-gender = none
clue-ordinal =
    { $wheel ->
        [1] 第一位
        [2] 第二位
        [3] 第三位
        [4] 第四位
        [5] 第五位
        [6] 第六位
        [7] 第七位
       *[8] 第八位
    }

## The lock

puzzle-heading = 密码锁：{ $wheels } 个转轮，可选 { $symbols }（可以重复）
puzzle-summary =
    { $repeats ->
        [no] { $wheels } 个{ clue-noun }，{ $symbols }，不重复
       *[yes] { $wheels } 个{ clue-noun }，{ $symbols }，可以重复
    }
puzzle-own-symbols = 每个转轮各有一组
puzzle-as-typed = { puzzle-heading }
puzzle-tier = { $side }×{ $side }，{ $daemons } 条序列，缓冲区 { $buffer } 格

## A clue as it is shown

clue-sentence = { $claim }。
clue-sentence-of-guess = { $guess }：{ $claim }。
clue-label = { $claim }

## Guesses

clue-untold =
    { $form ->
        [brief] { $count } 个位置对，其余未知
       *[claim]
            { $count ->
                [0] 没有{ clue-noun }位置正确，但可能有位置错误的
               *[other] 恰好{ $count_in_words }个{ clue-noun }位置正确，还可能有位置错误的
            }
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] 全都不对
               *[other] { $count } 个位置对
            }
       *[claim]
            { $count ->
                [0] 没有一个{ clue-noun }正确
               *[other] 恰好{ $count_in_words }个{ clue-noun }正确，而且位置正确
            }
    }
clue-misplaced =
    { $form ->
        [brief] { $count } 个位置错
       *[claim]
            { $count ->
                [1] 恰好{ $count_in_words }个{ clue-noun }正确，但是位置错误
               *[other] 恰好{ $count_in_words }个{ clue-noun }正确，但是位置都错误
            }
    }
clue-mixed =
    { $form ->
        [brief] { $bulls } 个位置对，{ $cows } 个位置错
       *[claim] 恰好{ $count_in_words }个{ clue-noun }正确，其中{ $bulls_in_words }个位置正确，{ $cows_in_words }个位置错误
    }

## Other clues

clue-has =
    { $form ->
        [gist] 密码中至少有一个{ $symbol }
       *[claim] 密码中至少有一个 { $symbol }
    }
clue-lacks =
    { $form ->
        [gist] 密码中没有{ $symbol }
       *[claim] 密码中没有 { $symbol }
    }
clue-distinct =
    { $count ->
        [1] 所有{ clue-noun }都相同
       *[other] 密码中恰好有{ $count_in_words }种不同的{ clue-noun }
    }
clue-all-distinct =
    { $form ->
        [gist] { clue-noun }不能重复
       *[claim] 没有重复的{ clue-noun }
    }
clue-order =
    { $turn ->
        [down] 从左到右，{ clue-noun }从不变小
        [up] 从左到右，{ clue-noun }从不变大
        [back] 从左到右，{ clue-noun }从不按 { $symbols } 的顺序往回走
       *[forward] 从左到右，{ clue-noun }从不按 { $symbols } 的顺序往下走
    }
clue-disorder =
    { $turn ->
        [down] 从左到右，{ clue-noun }至少有一次变小
        [up] 从左到右，{ clue-noun }至少有一次变大
        [back] 从左到右，{ clue-noun }至少有一次按 { $symbols } 的顺序往回走
       *[forward] 从左到右，{ clue-noun }至少有一次按 { $symbols } 的顺序往下走
    }
clue-more-odd =
    { $form ->
        [gist] 奇数比偶数多
       *[claim] 奇数比偶数多（0 是偶数）
    }
clue-more-even =
    { $form ->
        [gist] 偶数比奇数多
       *[claim] 偶数比奇数多（0 是偶数）
    }
clue-as-many =
    { $form ->
        [gist] 奇数和偶数一样多
       *[claim] 奇数和偶数一样多（0 是偶数）
    }
clue-turns =
    { $count ->
        [0] 沿箭头走，从不改变方向
        [1] 沿箭头走，恰好改变一次方向
       *[other] 沿箭头走，恰好改变 { $count } 次方向
    }
clue-ends = 沿箭头走，终点{ $place }
clue-place-start = 就是起点
clue-place-in-line = 在起点 { $steps }处
clue-place-aslant = 在起点 { $one }、{ $other }处
clue-steps = { $arrow } { $count } 步
clue-sum =
    { $form ->
        [gist] 各位数字之和是{ $total }
       *[claim] 各位数字之和是 { $total }
    }
clue-sum-is =
    { $form ->
        [gist]
            { $sort ->
                [odd] 各位数字之和是奇数
                [even] 各位数字之和是偶数
                [prime] 各位数字之和是质数
               *[square] 各位数字之和是平方数
            }
       *[claim]
            { $sort ->
                [odd] 各位数字之和是奇数
                [even] 各位数字之和是偶数
                [prime] 各位数字之和是质数 (2, 3, 5, 7, 11…)
               *[square] 各位数字之和是平方数 (0, 1, 4, 9, 16…)
            }
    }
clue-sum-is-not =
    { $form ->
        [gist]
            { $sort ->
                [odd] 各位数字之和不是奇数
                [even] 各位数字之和不是偶数
                [prime] 各位数字之和不是质数
               *[square] 各位数字之和不是平方数
            }
       *[claim]
            { $sort ->
                [odd] 各位数字之和不是奇数
                [even] 各位数字之和不是偶数
                [prime] 各位数字之和不是质数 (2, 3, 5, 7, 11…)
               *[square] 各位数字之和不是平方数 (0, 1, 4, 9, 16…)
            }
    }
clue-neighbours =
    { $form ->
        [gist]
            { $count ->
                [0] 没有数字与相邻的数字相差1
               *[other] 恰好{ $count_in_words }个数字与相邻的数字相差1
            }
       *[claim]
            { $count ->
                [0] 没有数字与相邻的数字相差 1
               *[other] 恰好{ $count_in_words }个数字与相邻的数字相差 1
            }
    }
clue-all-neighbours =
    { $form ->
        [gist] 每个数字都与一个相邻的数字相差1
       *[claim] 每个数字都与一个相邻的数字相差 1
    }

## Arithmetic

clue-arithmetic = { $signs }
signs-place = 第{ $wheel }位
signs-digit-is =
    { $sort ->
        [odd] { $place }是奇数
        [even] { $place }是偶数
        [prime] { $place }是质数
       *[square] { $place }是平方数
    }
signs-multiple = 密码是 { $factor } 的倍数
signs-with-letters = 设各位数字为 { $letters }：{ $formula }
signs-word =
    { $word ->
        [odd] 奇数
        [even] 偶数
        [prime] 质数
        [square] 平方数
        [cube] 立方数
        [multiple] 倍数
        [count] 个数
        [not] 非
        [and] 且
        [or] 或
        [if] 如果
        [then] 那么
       *[other] { $word }
    }
signs-joined = { $start }{ $end }

## Choosing a kind of clue

clue-kind =
    { $kind ->
        [guess] 猜测
        [has] 包含
        [distinct] 重复
        [order] 顺序
        [parity] 奇偶
        [sum] 总和
        [sum_is] 和为质数或平方数
        [neighbours] 相邻
        [linear] 比较数字
        [turns] 转向
        [ends] 终点
       *[formula] 算术
    }

## Other ways to read a riddle

condition-no-repeats = 密码里没有重复
condition-at-least = 个数都表示“至少”
condition-per-guess = 猜的符号只要在密码里，每个都算对
condition-per-code = 猜的符号在密码里出现几次就算对几次

## How a code breaks a clue

objection = 这不符合线索 { $clue }：{ $how }。
observed-none = 零
observed-placed = 如果密码是{ $code }，就会有{ $placed }个位置对
observed-nothing-right = 如果密码是{ $code }，就会全都不对
observed-score = 如果密码是{ $code }，就会有{ $placed }个位置对、{ $misplaced }个位置错
observed-other-score = 如果密码是{ $code }，结果就不是这样
observed-symbol =
    { $has ->
        [yes] { $code }里有{ $symbol }
       *[no] { $code }里没有{ $symbol }
    }
observed-distinct =
    { $count ->
        [1] { $code }只用了一种{ clue-noun }
       *[other] { $code }用了{ $count_in_words }种不同的{ clue-noun }
    }
observed-order =
    { $turn ->
        [down] { $code }从左到右从不变小
        [up] { $code }从左到右从不变大
        [back] { $code }从不按{ $symbols }的顺序往回走
       *[forward] { $code }从不按{ $symbols }的顺序往下走
    }
observed-disorder =
    { $turn ->
        [down] { $code }有变小的地方
        [up] { $code }有变大的地方
        [back] { $code }有按{ $symbols }的顺序往回走的地方
       *[forward] { $code }有按{ $symbols }的顺序往下走的地方
    }
observed-parity = { $code }有{ $odd }个奇数、{ $even }个偶数
observed-sum = { $code }的各位数字之和是{ $total }
observed-neighbours = { $code }里这样的数字有{ $count }个
observed-turns =
    { $count ->
        [0] { $code }从不改变方向
       *[other] { $code }改变了{ $count }次方向
    }
observed-ends = { $code }的终点{ $place }
observed-untrue = { $code }不满足这一点
observed-digits = { $code }的{ $digits }
observed-digit = { $place }为{ $digit }
