### The questions that hints ask.

nudge-known = 你已经知道{ $known }。
nudge-from-notes = 从亮起的笔记入手。
nudge-crossed =
    { $count ->
        [1] 别忘了，{ $clues }里没有位置对的。
       *[other] 别忘了，{ $clues }里都没有位置对的。
    }
nudge-outright = { $quote }。光凭这一条，能记下什么？
nudge-torn = 密码里可能有{ $symbol }吗？看看它在{ $clues }里的位置。
nudge-which-right =
    { $count ->
        [1] { $clue }里，哪个{ clue-noun }是正确的？
       *[other] { $clue }里，哪{ $count_in_words }个{ clue-noun }是正确的？
    }
nudge-which-placed =
    { $count ->
        [1] { $clue }里，位置对的是哪个{ clue-noun }？
       *[other] { $clue }里，位置对的是哪{ $count_in_words }个{ clue-noun }？
    }
nudge-a-right-one =
    { $count ->
        [1] 那么{ $clue }里，哪个{ clue-noun }是正确的？
       *[other] 再数数{ $clue }的标记。哪些{ clue-noun }一定得到了标记？
    }
nudge-a-placed-one =
    { $count ->
        [1] 那么{ $clue }里，位置对的是哪个{ clue-noun }？
       *[other] 现在能从{ $clue }里找出一个位置肯定对的{ clue-noun }吗？
    }
nudge-nowhere = 密码里真的可能有{ $symbol }吗？如果有，按{ $clue }它得在哪一位？
nudge-still-in = { $clue }还有多余的标记留给{ $symbols }吗？
nudge-still-at = 按{ $clue }来看，{ $symbol }还能在{ $place }吗？
nudge-place = 你已经知道密码里有{ $symbol }。还剩哪个转轮能放它？
nudge-any-place = 还有哪个转轮能放{ $symbol }吗？
nudge-wheel = { $place }还能填什么？
nudge-shortlist =
    { $count ->
        [1] 按你的笔记，还剩哪个密码？
       *[other] 按你的笔记，只剩{ $count_in_words }个密码了。能把它们列出来，逐个对照线索吗？
    }
nudge-search = 这里没有巧办法。哪个转轮剩下的选择最少？用“假设”挨个试试。
nudge-compare = { $clues }的{ clue-noun }几乎一样。比比它们的标记，不同的那几个{ clue-noun }是对是错？
nudge-add =
    { $count ->
        [0] 密码里还放得下别的{ clue-noun }吗？
        [1] 再算上{ $clues }里正确的，还有转轮留给别的吗？
       *[other] { $clues }里一共有几个正确的{ clue-noun }？还剩几个位置留给别的？
    }
nudge-add-to-limit = { $quote }。算上{ $clues }里正确的，已经占了几种？
nudge-count-places = { $clues }里一共有{ $count_in_words }个位置对。哪几位能凑出这么多？找找它们相同的地方。
nudge-bounds = { $quote }。{ $place }最小能是几？最大呢？
nudge-sets = { $quote }。哪些数字能做到？把各种组合写下来，看看哪些数字从没用上。
nudge-rest = { $quote }。其余的数字要凑成多少？哪些能凑出来？
nudge-parity = { $quote }。奇数、偶数各有几个了？剩下的得是什么数？
nudge-repeats = { $quote }。剩下的会是新的，还是重复的？
nudge-ends = { $quote }。先不管顺序，哪些箭头能走到那里？
nudge-turns = { $quote }。{ $place }的箭头该和旁边的一样，还是不一样？
nudge-order = { $quote }。这样一来，{ $place }还能填什么？
nudge-neighbours = { $quote }。看看旁边的数字，{ $place }可以是几？
nudge-ways =
    { $count ->
        [1] { $quote }。那么{ $place }可以是什么{ clue-noun }？
       *[other] { $quote }。把各种情况过一遍：{ $place }可以是什么{ clue-noun }？
    }
nudge-check = { $quote }。把各种情况写下来。其中哪些还满足“{ $other }”？
nudge-isolate = { $quote }，而且{ $other }。能把这两条合起来，只留下{ $place }的数字吗？
nudge-could-be-in = 密码里可能有{ $symbol }吗？
nudge-could-be-out = 密码里可以没有{ $symbol }吗？
nudge-could-be-at = { $symbol }可能在{ $place }吗？
nudge-must-be-at = { $place }除了{ $symbol }，还能是别的{ clue-noun }吗？
nudge-which-symbol = { $place }可以是{ $symbols }，到底是哪个？
nudge-where = 你已经知道密码里有{ $symbol }，可它在哪一位呢？
nudge-first-case = 一共有{ $count_in_words }种情况，先假设{ $facts }。
nudge-follow = 顺着推下去，等只剩几个密码时再逐个检查。
nudge-route =
    { $count ->
        [1] 对照{ $clues }试试。
        [2] 对照{ $clues }试试。
       *[other] 依次对照{ $clues }推下去。
    }
nudge-long-route =
    { $compares ->
        [yes] 先比较{ $clues }，再看线索{ $last }会怎样。
       *[no] 从{ $clues }入手，再看线索{ $last }会怎样。
    }
hint-doubt =
    { $count ->
        [0] 关于{ $symbol }的笔记，你有把握吗？
        [1] 关于{ $symbol }的笔记，你有把握吗？对照{ $clues }检查一下。
        [2] 关于{ $symbol }的笔记，你有把握吗？对照{ $clues }检查一下。
        [3] 关于{ $symbol }的笔记，你有把握吗？对照{ $clues }检查一下。
       *[other] 关于{ $symbol }的笔记，你有把握吗？哪些是推出来的，哪些是猜的？
    }
hint-why-mistake =
    { $count ->
        [1] 你记的是“{ $facts }”。这样就没有密码能符合{ $clues }，所以这条笔记错了。
       *[other] 你记的是“{ $facts }”。这样就没有密码能同时符合{ $clues }，所以这条笔记错了。
    }
hint-first-try = 不试就什么也不知道。怎么试才能一次检验好几个{ clue-noun }？
hint-next-try =
    { $count ->
        [1] 只有一个密码符合目前所有的反馈。能从笔记里看出来吗？
       *[other] 暂时推不出更多了，还有{ $count }个密码符合。你能找出一个和所有反馈都对得上的吗？
    }
hint-try = 最好试试{ $guess }，转轮已经拨好。
hint-about = 关于{ $symbol }，你能推出什么？
