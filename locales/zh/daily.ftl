### The daily puzzles.

date-short = { date-month }{ $day }日 { date-weekday }
date-weekday =
    { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
date-month = { $month }月
daily-number = 第 { $number } 期
daily-numbered = 每日一题第 { $number } 期
daily-dated = 每日一题，{ $date }
daily-solved = ✓ { count-points }
daily-missed = 未解开
twist-name =
    { $twist ->
        [warm-up] 热身
        [letters] 字母
        [words] 英语单词
        [live] 猜码
        [arithmetic] 算术
        [no-guesses] 只有条件
        [colours] 颜色
        [mixed-bag] 大杂烩
       *[master-lock] 大师锁
    }
twist-about =
    { $twist ->
        [warm-up] 三个转轮，轻松开启新的一周。
        [letters] 转轮上不是数字，而是 A 到 H。
        [live] 开始时没有线索，每试一次就得到一条。
        [arithmetic] 今天有些线索要算一算。
        [no-guesses] 线索里没有猜测，只有关于密码的条件。
        [mixed-bag] 有猜测也有条件，要结合起来看。
       *[master-lock] 本周最难的一把，备好铅笔。
    }
twist-about-pins =
    { $twist ->
        [words] 密码也是个英语单词，但光凭直觉顶不起锁销。先证明一点，再到下面顶起它。
        [arithmetic] 有些线索要算一算。先证明一点，到下面顶起锁销，就能翻开下一条。
        [mixed-bag] 猜测和条件要结合起来看。先证明一点，再到下面顶起锁销。
       *[other] { pins-start }
    }
