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

## The lock

puzzle-heading = 密码锁：{ $wheels } 个转轮，可选 { $symbols }（可以重复）
puzzle-summary =
    { $repeats ->
        [no] { $wheels } 个{ clue-noun }，{ $symbols }，不重复
       *[yes] { $wheels } 个{ clue-noun }，{ $symbols }，可以重复
    }
puzzle-own-symbols = 每个转轮各有一组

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
       *[claim] 恰好{ $count_in_words }个{ clue-noun }正确，但是位置错误
    }
clue-mixed =
    { $form ->
        [brief] { $bulls } 个位置对，{ $cows } 个位置错
       *[claim] 恰好{ $count_in_words }个{ clue-noun }正确，其中{ $bulls_in_words }个位置正确，{ $cows_in_words }个位置错误
    }

## Other clues

clue-has = 密码中至少有一个 { $symbol }
clue-lacks = 密码中没有 { $symbol }
clue-distinct =
    { $count ->
        [1] 所有{ clue-noun }都相同
       *[other] 密码中恰好有{ $count_in_words }种不同的{ clue-noun }
    }
clue-all-distinct = 没有重复的{ clue-noun }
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
clue-more-odd = 奇数比偶数多（0 是偶数）
clue-more-even = 偶数比奇数多（0 是偶数）
clue-as-many = 奇数和偶数一样多（0 是偶数）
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
clue-sum = 各位数字之和是 { $total }
clue-sum-is =
    { $sort ->
        [odd] 各位数字之和是奇数
        [even] 各位数字之和是偶数
        [prime] 各位数字之和是质数 (2, 3, 5, 7, 11…)
       *[square] 各位数字之和是平方数 (0, 1, 4, 9, 16…)
    }
clue-sum-is-not =
    { $sort ->
        [odd] 各位数字之和不是奇数
        [even] 各位数字之和不是偶数
        [prime] 各位数字之和不是质数 (2, 3, 5, 7, 11…)
       *[square] 各位数字之和不是平方数 (0, 1, 4, 9, 16…)
    }
clue-neighbours =
    { $count ->
        [0] 没有数字与相邻的数字相差 1
       *[other] 恰好{ $count_in_words }个数字与相邻的数字相差 1
    }
clue-all-neighbours = 每个数字都与一个相邻的数字相差 1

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
