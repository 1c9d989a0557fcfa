### Arithmetic in words. The English file says how the parts nest. A part may begin with Chinese or
### with a figure, so there are no spaces but those around a sign.

## Values

formula-in-signs =
    { $slot ->
        [between] { $signs }这两个数
       *[other] { $signs }
    }
formula-ordinal = { clue-ordinal }
formula-digit = { $place }
formula-digits = { $places }
formula-all-digits = 各位数字
formula-code = 密码
formula-code-reversed = 倒着写的密码
formula-number = { $of }组成的数
formula-largest = { $of }中的最大值
formula-smallest = { $of }中的最小值
formula-sum = { $of }之和
formula-product = { $of }的乘积
formula-difference = { $of }之差（大减小）
formula-square = { $of }的平方
formula-times = { $of }的{ $times }倍
formula-more = { $of }加{ $more }的和
formula-over = { $above }除以{ $below }的结果
formula-power = { $left }的{ $right }次方
formula-sign = { $left } { $sign } { $right }
formula-negative = −{ $of }
formula-unsigned = { $of }的绝对值
formula-brackets = （{ $inner }）
formula-count-of-digits = 各位数字中{ $said }的个数
formula-count-of-claims = “{ $claims }”中成立的条数

## What is said, with its verb

formula-sort =
    { $holds ->
        [no] 不是
       *[yes] 是
    }{ $sort ->
        [odd] 奇数
        [even] 偶数
        [prime] 质数
        [square] 平方数
       *[cube] 立方数
    }
formula-multiple =
    { $holds ->
        [no] 不能被{ $of }整除
       *[yes] 能被{ $of }整除
    }
formula-related =
    { $relation ->
        [unequal] 不等于{ $value }
        [less] 小于{ $value }
        [at-most] 不大于{ $value }
        [greater] 大于{ $value }
        [at-least] 不小于{ $value }
       *[equal] 等于{ $value }
    }

## Claims

formula-is = { $subject }{ $said }
formula-if = 如果{ $condition }，那么{ $outcome }
formula-and = { $start }，并且{ $end }
formula-or = { $start }，或者{ $end }
formula-not-so = “{ $claim }”不成立
formula-every-digit = 每个数字都{ $said }
formula-no-digit = 没有一个数字{ $said }
formula-some-digits = { $so_many }个数字{ $said }
formula-some-claims = 以下说法{ $so_many }条成立：{ $claims }
formula-so-many =
    { $relation ->
        [less] 只有不到{ $count_in_words }
        [at-most] 最多有{ $count_in_words }
        [greater] 有超过{ $count_in_words }
        [at-least] 至少有{ $count_in_words }
       *[equal] 恰好有{ $count_in_words }
    }
formula-two-claims = { $start }；{ $end }
formula-as-typed = 设各位数字为 { $letters }，则 { $formula }

## Comparing digits

linear-same = { $one }和{ $other }相同
linear-more = { $one }比{ $other }大{ $gap }
linear-less = { $one }比{ $other }小{ $gap }
linear-add-up = { $digits }之和等于{ $total }
linear-plus = { $start }加{ $end }
linear-times = { $digit }的{ $times }倍
linear-times-in-a-sum = （{ $digit }的{ $times }倍）
