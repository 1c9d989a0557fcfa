### Solving a riddle.

riddle-undo = 撤销
riddle-clues = 线索
riddle-understood = 识别出的线索
riddle-first-clue = 输入一次猜测，再点选题目给出的反馈。
riddle-to-check = { under-way-clues }待核对
riddle-summary = { $lock }。点线索即可更正。
riddle-setting = 题设
riddle-ignored = 非线索
riddle-doubted = 未能理解
riddle-left-out = 已略过
riddle-assumed = 推测
riddle-mended = 已修正
riddle-more-pieces = 另有 { $count } 段文字。
riddle-correct = 更正这条线索
riddle-verdict = 反馈
riddle-save = 保存
riddle-remove = 移除
riddle-add = 添加线索
riddle-done = 完成
riddle-cancel = 取消
riddle-build = 点选输入算式或规则
riddle-guess = 猜测
riddle-clue = 线索 { $number }
riddle-rewrite = 重写
riddle-mend = 修正
riddle-verdict-on = { $guess } 的反馈
riddle-what-of = { $guess } 的反馈是什么？
riddle-key-back = 退格
riddle-keys = 按键
riddle-more-keys = 更多按键
riddle-use = 就用它
riddle-tap-as-said = 怎么说就怎么点。
riddle-fit =
    { $count ->
        [0] 没有密码符合
        [1] 只有一个密码符合
       *[other] 有 { $count } 个密码符合
    }
riddle-fit-so-far = 未完成：目前{ riddle-fit }
riddle-fit-if = 如果{ $condition }，则{ riddle-fit }
riddle-spare =
    { $count ->
        [1] 线索 { $clues } 可以省去。
       *[other] 线索{ $clues }中，可以省去任意一条。
    }
riddle-conflict =
    { $count ->
        [1] 线索 { $clues } 无法满足。
       *[other] 线索 { $clues } 不能同时成立，看看是不是抄错了。
    }
riddle-answer = 答案
riddle-partial = 待核对的内容没有算在内。
riddle-check-ignored = 看看标着“非线索”的文字里有没有漏掉的线索。
riddle-without = “{ $text }”这句话未能理解，没有计入。如果它是线索，请核对密码是否符合。
riddle-as-written = 按字面理解
riddle-reasons = 理由
riddle-steps = 分步讲解
riddle-dwindling = 范围怎样缩小
riddle-hidden = 密码已隐藏
riddle-reveal = 显示密码
riddle-play = 玩这把锁
riddle-send = 发送答案
riddle-code-is = 密码是 { $code }
riddle-one-line = 卡住了？一行一行地看。
riddle-no-steps = 凭这些线索，哪个转轮都定不下来。
riddle-first-step = 第一步
riddle-at-first = 起初
riddle-why-not = 别的密码为什么不行？输入一个试试
riddle-after-clue = 线索 { $clue } 之后
riddle-send-picture = 发图片
riddle-send-text = 发文字
riddle-send-puzzle = 只发题目，不剧透
riddle-next-guess = 下一次猜测
riddle-came-back = 得到的反馈
riddle-tap-verdict = 点选得到的反馈：
riddle-codes-left =
    { $count ->
        [0] 不可能
       *[other] 剩 { $count } 个
    }
