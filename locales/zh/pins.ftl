## The cards of a lock that goes pin by pin

pin-out = 密码里没有 { $symbols }
pin-many-out = 另有 { $count } 个不在密码里
pin-in = 密码里有 { $symbols }
pin-at = { $symbol } 在转轮 { $wheel } 上
pins-face-up = 一步一开。开始时翻开前 { $count } 条线索。
pins-cards-how = 每证明一个符号不在密码里、在密码里或在某个转轮上，就翻开下一条线索。
pins-card-earned = 证明以下任意一项后翻开：{ $pins }。
