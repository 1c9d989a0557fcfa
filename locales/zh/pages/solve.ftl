### The Solve page.

solve-prompt =
    { $kind ->
        [riddle] 粘贴或输入谜题
        [game] 或输入已有的猜测，如“1234：1A2B”
       *[board] 或粘贴、输入代码
    }
solve-tap-riddle = 点选输入线索
solve-tap-board = 点选输入代码
solve-choose-picture = 选择截图
solve-first-guess = 首次猜测
solve-examples = 试试：
example-classic = 经典题
example-classic-text =
    你能破解密码吗？
    682：一个数字正确，而且位置正确
    614：一个数字正确，但是位置错误
    206：两个数字正确，但是位置都错误
    738：没有一个数字正确
    380：一个数字正确，但是位置错误
example-sums = 算术题
example-sums-text =
    密码是四位数。
    第一位是最后一位的两倍。
    第二位比最后一位大 5。
    第三位比第一位小 1。
    各位数字之和是 22。
example-flawed = 有漏洞的题
example-flawed-text =
    7 6 8：0A2B
    1 2 0：0A0B
    6 8 3：0A1B
    9 4 7：1A0B
example-board = 矩阵
solve-from-message = 这是消息里链接的题目。
solve-problem = 问题
solve-several = 多道谜题
solve-back-to = 返回：
solve-leave-out = 略过它
solve-go-to-line = 转到第 { $line } 行
solve-other-riddle = 谜题 { $number }
solve-first-of-several = 这段文字里有 { $count } 道谜题，现在显示第一道。
solve-kept-text = 我的文字“{ $start }…”
solve-kept-board = 我的 { $rows }×{ $columns } 矩阵
solve-kept-riddle = 我的谜题（{ under-way-clues }）
solve-text-too-large = 一道题的文本不能超过 1 MB
solve-file-unknown = “{ $name }”既不是图片也不是 UTF-8 文本，请打开它，把文字粘贴过来
