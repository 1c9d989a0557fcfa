### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = 已打开 { $opened }/{ $count }
hunt-locked-again = 所有关卡已重新锁上。
hunt-needs-link = 请用组织者发来的链接打开寻宝。
hunt-make-one = 设计寻宝
