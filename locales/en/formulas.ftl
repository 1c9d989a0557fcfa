### Arithmetic in words. A formula nests, so these are the parts of a small grammar.

## Values. $of is another value, or several. Each is told its $slot, to choose its case or article by:
## subject, of (in a sum, product, square, multiple, number, largest or smallest), between (in a
## difference), compared (in formula-related and as linear's $other) or operand (in any other sum).

# A number, a sum in signs or a list of such. Some slots may need a word before it.
formula-in-signs = { $signs }
formula-ordinal = { clue-ordinal }
formula-digit = the { $place } digit
formula-digits = the { $places } digits
formula-all-digits = the digits
formula-code = the code
formula-code-reversed = the code reversed
formula-number = the number formed by { $of }
formula-largest = the largest of { $of }
formula-smallest = the smallest of { $of }
formula-sum = the sum of { $of }
formula-product = the product of { $of }
formula-difference = the difference between { $of }
formula-square = the square of { $of }
formula-times = { $times } times { $of }
formula-more = { $more } more than { $of }
formula-over = { $above } divided by { $below }
formula-power = { $left } to the power of { $right }
formula-sign = { $left } { $sign } { $right }
formula-negative = −{ $of }
formula-unsigned = { $of } without its sign
formula-brackets = ({ $inner })
formula-count-of-digits = the number of digits that are { $said }
formula-count-of-claims = the number of these that are true ({ $claims })

## What can be $said of a value, or of so many $subjects. A language may put the verb here, or in the claims.

formula-sort =
    { $holds ->
        [no] { "not " }
       *[yes] { "" }
    }{ $sort ->
        [odd] odd
        [even] even
        [prime] prime
        [square] a square
       *[cube] a cube
    }
formula-multiple =
    { $holds ->
        [no] not a multiple of { $of }
       *[yes] a multiple of { $of }
    }
formula-related =
    { $relation ->
        [unequal] not { $value }
        [less] less than { $value }
        [at-most] at most { $value }
        [greater] greater than { $value }
        [at-least] at least { $value }
       *[equal] { $value }
    }

## Claims

formula-is = { $subject } is { $said }
formula-if = if { $condition }, then { $outcome }
formula-and = { $start }, and { $end }
formula-or = { $start }, or { $end }
formula-not-so = it is not so that { $claim }
formula-every-digit = every digit is { $said }
formula-no-digit = no digit is { $said }
formula-some-digits =
    { $count ->
        [one] { $so_many } digit is { $said }
       *[other] { $so_many } digits are { $said }
    }
formula-some-claims =
    { $count ->
        [one] { $so_many } of these is true: { $claims }
       *[other] { $so_many } of these are true: { $claims }
    }
formula-so-many =
    { $relation ->
        [less] fewer than { $count_in_words }
        [at-most] at most { $count_in_words }
        [greater] more than { $count_in_words }
        [at-least] at least { $count_in_words }
       *[equal] exactly { $count_in_words }
    }
# A list of $claims is built a pair at a time.
formula-two-claims = { $start }; { $end }
# Where words would not read back. $letters is "ABC", and $formula is written in them.
formula-as-typed = with the digits as { $letters }, { $formula }

## Comparing digits. $one, $other and $digit are each "the first digit".

linear-same = { $one } is the same as { $other }
linear-more = { $one } is { $gap } more than { $other }
linear-less = { $one } is { $gap } less than { $other }
linear-add-up = { $digits } add up to { $total }
linear-plus = { $start } plus { $end }
linear-times =
    { $times ->
        [2] twice { $digit }
       *[other] { $times_in_words } times { $digit }
    }
# Without the brackets, "twice A plus B" could be twice their sum.
linear-times-in-a-sum = ({ $times } times { $digit })
