## The cards of a lock that goes pin by pin

pin-out = 密码里没有 { $symbols }
pin-many-out = 另有 { $count } 个不在密码里
pin-in = 密码里有 { $symbols }
pin-at = { $symbol } 在第 { $wheel } 位
pins-face-up = 一步一开。开始时翻开前 { $count } 条线索。
pins-cards-how = 每证明一个符号不在密码里、在密码里或在某个转轮上，就翻开下一条线索。
pins-card-earned = 证明以下任意一项后翻开：{ $pins }。

## Making, playing and sharing them

pins-no-edition = “一步一开”的锁没有第 { $edition } 版，最新的是第 1 版
pins-no-cut = “一步一开”的锁不能指定排除比例
pins-none-found = 找不到这样的“一步一开”锁：试试 3 到 5 个转轮、更多符号或线索种类，或换个难度
pins-start = 根据这些线索证明一件事，在下方顶起锁销。每顶起一根，就翻开一条线索。
pins-click = 咔哒！{ $pin }。
pins-click-with = 咔哒！{ $pin }。由此还可知：{ $others }。
pins-teach =
    { $set ->
        [0] 123 全都不对。点锁下方的 1，再点“没有”。
        [1] 咔哒！2 和 3 也跟着排除了。172 里有一个位置对：选中它，再选它的位置。
        [2] 确定无疑，锁销才顶得住。341 能证明位置，还是只能证明“有”？
       *[3] 只剩一根锁销了。4 现在只能在哪一位？
    }
pins-slip-out = 还没证明：{ $code } 符合目前所有线索，而它含有 { $symbol }。
pins-slip-in = 还没证明：{ $code } 符合目前所有线索，而它不含 { $symbol }。
pins-slip-at = 还没证明：{ $code } 符合目前所有线索，而 { $symbol } 不在它的{ clue-ordinal }。
pins-slip-clues =
    { $count ->
        [0] 如果{ $pin }，就没有密码能符合已顶起的锁销。
        [1] 如果{ $pin }，就没有密码能符合线索 { $clues }。
       *[other] 如果{ $pin }，就没有密码能同时符合线索 { $clues }。
    }
pins-share-lock = 一步一开，{ under-way-difficulty }
