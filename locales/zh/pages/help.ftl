### Hints and notes on the lock page.

help-title = 提示
help-about = 提示会用提问引导你想出下一步。要是还想不出来，它可以一句一句讲给你听。
help-about-star = 提示会用提问引导你想出下一步。它不扣分，但不用提示才能拿到第三颗星。
help-about-unscored = 提示会用提问引导你想出下一步或下次试什么。用了提示的对局不计入最佳成绩。
help-spelled = 你的笔记拼出了 { $code }，就差开锁了。
help-only-a-try = 得再试一次，才能继续往下推。
help-answered = ✓ 你想到了
help-ask =
    { $count ->
        [0] 向我提问
       *[other] 下一个问题
    }
help-suppose = 假设一下
help-explain =
    { $cost ->
        [0] 看讲解（免费）
       *[other] 看讲解（−{ $cost }）
    }
help-stop = 我懂了
help-note = 记下来
help-to-lock = 去开锁
help-solution = 答案
help-give-up =
    { $cost ->
        [0] 放弃并查看密码？
       *[other] 放弃并查看密码？这把锁将不得分。
    }
help-show-solution =
    { $cost ->
        [0] 看答案
       *[other] 看答案（−{ $cost }）
    }
help-cancel = 取消
notes-cross-off-obvious = 划掉明显不对的
notes-cross-off = 划掉
notes-jotting = 草稿栏
notes-jotting-example = 草稿：3×8，4×6
notes-place = { $symbol } 在{ clue-ordinal }吗？
notes-in-place = 位置对
notes-not-here = 不在这
notes-standing =
    { $standing ->
        [met] 你的记号符合这条
        [broken] 你的记号与这条矛盾
       *[open] 凭你的记号还不能确定
    }
open-untouched = 先拨转轮吧：试错一次得分减半。也可以再按一次“打开”。
open-untouched-live = 先拨转轮吧：每试一次都算数。也可以再按一次“打开”。
rules-not-here = 长按或右键点击，选“不在这”：它不在这个转轮上。
rules-in-place = 或者选“位置对”：它就在这个转轮上。
rules-cross-off = “笔记”下方的“划掉”能帮你省事：单看一条线索就能排除的，它都会划掉。Ctrl+Z 撤销，Ctrl+Y 重做；Mac 上是 ⌘Z 和 ⇧⌘Z。
rules-points = 每试一个不同的错误密码，这把锁的得分就减半。看提示的问题只会失去第三颗星，看讲解则扣十分之一的分数。以第一次打开的成绩为准。
