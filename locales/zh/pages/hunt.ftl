### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = 已打开 { $opened }/{ $count }
hunt-locked-again = 所有关卡已重新锁上。
hunt-needs-link = 请用组织者发来的链接打开寻宝。
hunt-make-one = 设计寻宝
hunt-start = 开始
hunt-go-on = 继续
hunt-the-end = 全部打开了！
hunt-start-again = 重新开始
hunt-time-left = 剩余时间
hunt-time-up = 时间到
hunt-your-time = 你的用时
