### Explanations and hints.

fact-the = 这
fact-code = 密码是{ $code }
fact-pattern = 密码形如{ $pattern }
fact-at = { $symbol }在{ $places }
fact-two-at = { $symbol }在{ $place }，{ $other_symbol }在{ $other_place }
fact-in = 密码里有{ $symbols }
fact-out = 密码里没有{ $symbols }
fact-only = 密码里只可能有{ $symbols }
fact-not-at =
    { $count ->
        [1] { $symbols }不在{ $places }
       *[other] { $symbols }都不在{ $places }
    }
fact-in-but-not-at =
    { $count ->
        [1] { $symbols }在密码里但不在{ $places }
       *[other] { $symbols }在密码里但都不在{ $places }
    }
fact-any-wheel = 任何一位
fact-wheels-are =
    { $count ->
        [1] { $places }
       *[other] { $places }都
    }
fact-at-least = { fact-wheels-are }不小于{ $digit }
fact-at-most = { fact-wheels-are }不大于{ $digit }
fact-odd = { fact-wheels-are }是奇数
fact-even = { fact-wheels-are }是偶数
fact-one-of = { fact-wheels-are }只能是{ $symbols }
fact-none-of = { fact-wheels-are }不是{ $symbols }
fact-cited = { $fact }（{ $clues }）
facts-more =
    { $lists ->
        [yes] { $start }；{ $end }
       *[no] { $start }，{ $end }
    }
facts-and =
    { $lists ->
        [yes] { $start }；而且{ $end }
       *[no] { $start }，且{ $end }
    }
facts-stated = { $facts }。
cite-guess = 线索{ $number }（{ $guess }）
cite-clues = 线索{ $numbers }
quote-right =
    { $count ->
        [0] { $guess }全都不对
       *[other] 密码里恰好有{ $guess }中的{ $count_in_words }个
    }
quote-next = { $guess }中的{ $count_in_words }个
quote-each = { $guesses }中各有{ $count_in_words }个正确
quote-in-place =
    { $count ->
        [0] { $guess }中没有一个位置对
       *[other] { $guess }中有{ $count_in_words }个位置对
    }
quote-all-in-place =
    { $count ->
        [1] { $guess }中有一个正确且位置对
       *[other] { $guess }中有{ $count_in_words }个正确且位置都对
    }
quote-all-misplaced =
    { $count ->
        [1] { $guess }中有一个正确但位置错
       *[other] { $guess }中有{ $count_in_words }个正确但位置都错
    }
quote-mixed = { $guess }中有{ $count_in_words }个正确，其中{ $placed }个位置对
quote-between = { $guesses }中一共有{ $count_in_words }个位置对
quote-compared =
    { $count ->
        [0] 从{ $other }到{ $guess }，{ $others }换成了{ $own }，猜对的个数没变
       *[other] 从{ $other }到{ $guess }，{ $others }换成了{ $own }，就多猜对了{ $count_in_words }个
    }
reason-premise =
    { $notes ->
        [0] { $quote }
        [1] { $quote }，又知{ $known }
       *[other] { $quote }。已知{ $known }
    }
clash-premise = 可是{ $quote }。
clash-with-notes =
    { $notes ->
        [0] 可是{ $quote }。
       *[other] 可是{ $quote }。如果{ $known }，这就不可能成立。
    }
reason-read =
    { $notes ->
        [0] { $quote }，所以{ $found }。
       *[other] { $quote }。因为{ $known }，所以{ $found }。
    }
clash-read =
    { $notes ->
        [0] 可是{ $quote }。
       *[other] 可是{ $quote }，这与“{ $known }”矛盾。
    }
reason-compare =
    { $notes ->
        [0] { $quote }。所以{ $found }。
       *[other] { $quote }。已知{ $known }，所以{ $found }。
    }
reason-only =
    { $notes ->
        [0] 所以{ $found }。
       *[other] 因为{ $known }，所以{ $found }。
    }
clash-no-symbol =
    { $notes ->
        [0] 这样{ $place }就没有可填的了。
       *[other] 可是{ $known }，这样{ $place }就没有可填的了。
    }
clash-no-place =
    { $notes ->
        [0] 这样{ $symbol }就没地方放了。
       *[other] 可是{ $known }，这样{ $symbol }就没地方放了。
    }
reason-search = 这里没找到简短的推理。把全部{ $count }个密码逐一对照线索，可知{ $found }。
add-that =
    { $adds ->
        [yes]
            { $shares ->
                [yes] 再算上{ $added }，即使它们共用{ $shared }，也
               *[no] 再算上{ $added }，就
            }
       *[no]
            { $shares ->
                [yes] 即使它们共用{ $shared }，也
               *[no] 这样就
            }
    }
add-different = { $count_in_words }种{ clue-noun }
reason-add = { add-that }占满了整个密码，所以{ $found }。
clash-add = { add-that }需要{ $count_in_words }个转轮，放不下。
reason-add-to-limit = { add-that }有了{ add-different }，正好是{ $clue }的上限，所以{ $found }。
clash-add-to-limit = { add-that }有了{ add-different }，超过了{ $clue }的上限。
reason-places = { reason-premise }。{ $supply }，所以{ $found }。
clash-places = 可是{ reason-premise }。{ $supply }。
places-none = 哪一位都对不上
places-one-each = 每一位最多只能对上一个
places-at-most = 最多只能对上{ $shares }
places-share =
    { $first ->
        [yes] { $place }上的{ $count_in_words }个
       *[no] { $place }的{ $count_in_words }个
    }
reason-clue = { reason-premise }，所以{ $found }。
reason-bridge = { reason-premise }，所以{ $bridge }。因此{ $found }。
clash-bridge = 可是{ reason-premise }，那么{ $bridge }，出现矛盾。
clash-code = 可是{ $quote }，而{ $how }。
reason-check = { reason-premise }，所以{ $bridge }。又因为{ $other }，所以只剩下{ $left }。因此{ $found }。
clash-check = 可是{ reason-premise }，所以{ $bridge }。而{ $other }，这些就全被排除了。
isolate-premise =
    { $notes ->
        [0] { $quote }，而且{ $other }。
       *[other] { $quote }，而且{ $other }。已知{ $known }。
    }
isolate-multiple =
    { $times ->
        [1] { $place }
        [2] { $place }的两倍
       *[other] { $place }的{ $times }倍
    }
reason-isolate =
    { $times ->
        [1] { isolate-premise }合起来可知{ $found }。
       *[other] { isolate-premise }合起来可知{ isolate-multiple }是{ $value }，所以{ $found }。
    }
clash-isolate = 可是{ isolate-premise }这样{ isolate-multiple }就得是{ $value }，这不可能。
bridge-others =
    除去{ $place }，其余的合起来{ $bound ->
        [least] 至少是{ $least }
        [most] 最多是{ $most }
        [both] 在{ $least }到{ $most }之间
       *[exact] 是{ $least }
    }
bridge-total = 它们合起来会是{ $total }
bridge-total-at-least = 它们合起来至少会是{ $total }
bridge-factors = 其中每个数字都是{ $product }的因数
bridge-no-digit = 剩下的数字哪个加上{ $total }都不行
bridge-all-ways = 它们只能是{ $ways }
bridge-rest-ways =
    { $count ->
        [1] 剩下的一个数字只能是{ $ways }
       *[other] 其余{ $count_in_words }个数字只能是{ $ways }
    }
bridge-rest-total =
    { $count ->
        [1] 剩下的一个数字只能是{ $total }
       *[other] 其余{ $count_in_words }个数字要凑成{ $total }
    }
bridge-rest-impossible =
    { $count ->
        [1] 剩下的一个数字就得是{ $total }
       *[other] 其余{ $count_in_words }个数字就得凑成{ $total }
    }
bridge-codes =
    { $whole ->
        [yes] 密码是{ $ways }
       *[no] 密码形如{ $ways }
    }
shortlist-empty = 可是如果{ $known }，就没有密码符合了。
shortlist-one = 这就得到{ $codes }。
shortlist-from-all = 综合起来，只剩下{ $codes }。
shortlist-from-notes =
    { $notes ->
        [0] 密码是{ $codes }。
       *[other] 因为{ $known }，所以只剩下{ $codes }。
    }
shortlist-one-out = { $quote }，但{ $how }。
shortlist-some-out = { $quote }，这就排除了{ $codes }。
ask-right = { reason-premise }。是哪{ $count_in_words }个呢？
ask-placed =
    { $count ->
        [1] { reason-premise }。哪一个位置对呢？
       *[other] { reason-premise }。哪几个位置对呢？
    }
ask-wheel =
    { $notes ->
        [0] { $place }的{ clue-noun }是{ $symbols }。
       *[other] 因为{ $known }，所以{ $place }的{ clue-noun }是{ $symbols }。
    }
ask-place =
    { $notes ->
        [0] { $symbol }在{ $places }。
       *[other] 因为{ $known }，所以{ $symbol }在{ $places }。
    }
step-suppose = 假设{ $facts }。
step-then = 那么{ $found }。
step-so = 所以{ $found }。
step-repeat = { clue-noun }可以重复。
step-code = 密码是{ $code }。
frame-supposing = 暂且假设{ $facts }。
frame-dead-end = 假设{ $facts }，结果走不通。
wheel-has-only = { $place }的转轮上只有{ $symbols }。
wheels-differ = 每个转轮只有自己的那组{ clue-noun }。
wheels-with = 只有{ $places }的转轮上有{ $symbol }。
hint-why = 只要符合你的笔记和线索，就一定能得出：{ $facts }。
bridge-arrows =
    { $all ->
        [yes] 用到的箭头是{ $ways }（顺序不定）
       *[no]
            { $count ->
                [1] 剩下的一个箭头只能是{ $ways }
               *[other] 其余{ $count_in_words }个箭头是{ $ways }（顺序不定）
            }
    }
cite-rule = 关于重复的规则
cite-rule-and = 关于重复的规则和{ $clues }
