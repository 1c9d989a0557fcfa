### Solving a board.

terminal-enter-cell = 输入第 { $row } 行第 { $column } 列
terminal-enter-daemon = 输入一条序列
terminal-check = 请核对矩阵
terminal-searching = 搜索中
terminal-choose-buffer = 选择缓冲区大小
terminal-nothing = 没有值得上传的序列
terminal-doubtful = 存疑
terminal-empty = 空
terminal-matrix = 代码矩阵
terminal-picks = 步骤
terminal-uploaded = ✓ 已上传
terminal-missed = 未上传
terminal-skipped = 已跳过
terminal-add-daemon = 添加序列
terminal-more = + 序列
terminal-daemons = 序列
terminal-keypad = 键盘
terminal-erase = 删除
terminal-next-daemon = 下一条
terminal-done = 完成
terminal-result = { count-picks }上传 { $some }/{ $all } 条序列
terminal-pick = 步骤
terminal-row = 第 { $row } 行
terminal-column = 第 { $column } 列
terminal-want = 我要序列 { $number }
terminal-code-of = { $code }，序列 { $number } 的第 { $at } 个代码
terminal-lengthen = 加长序列 { $number }
terminal-to-check = 待核对
terminal-board = 矩阵
terminal-limit = 搜索已达上限，可能还有更好的路线。
terminal-play = 玩这个矩阵
terminal-other-size = 如果网格大小不对，请重新选择，代码会跟着重排。
terminal-buffer = 缓冲区格数
terminal-grid = 网格
terminal-goal = 优先上传
terminal-goal-most = 尽量多
terminal-goal-last = 最后一条
terminal-doubts = 标有 ? 的代码看不太清，点一下确认或更正。
terminal-make-it = 改成 { $code }
terminal-on-line = 第 { $line } 行：{ $warning }
picture-may-be-riddle = 没找到矩阵。如果这是谜题，请复制图中文字（多数手机都可以）粘贴到框里，或在下面输入线索。如果是 Breach 矩阵，请点出它的四个角。
picture-reading = 正在识别图片…
picture-yours = 你的图片
picture-corners = 点出网格的四角
picture-remove = 移除
picture-title = 图片
picture-zoom-out = 缩小
picture-zoom-in = 放大
picture-unopened = 浏览器打不开这张图片，请换成 PNG 或 JPEG
picture-read = 已在本机识别。点任意代码即可更正。
picture-no-daemons = 已在本机识别，但没找到序列，请手动输入。
picture-tap-corner =
    点一下代码网格的{ $corner ->
        [1] 左上角
        [2] 右上角
        [3] 右下角
       *[other] 左下角
    }。
picture-aim = 网格的四角：用方向键对准，按 Enter 确定
watch-doubtful = 请核对识别结果
watch-screen-ended = 窗口已停止共享，识别结束。
watch-camera-ended = 摄像头已关闭或被其他程序占用，识别结束。
watch-waiting = 等待矩阵出现…
watch-begun = 看到这个矩阵时它已经开始了，无法给出路线。等待下一个…
watch-video = 正在识别的画面
watch-on-top = 窗口置顶
watch-title = 实时识别
watch-stop = 停止识别
watch-private = 矩阵都在本机识别，不会传出任何内容。
watch-screen = 识别游戏画面
watch-camera = 使用摄像头
watch-screen-refused = 没有共享任何画面。请再按一次“识别游戏画面”，并选择游戏窗口。如果没有弹出询问，请允许此浏览器录制屏幕。
watch-camera-refused = 未获准使用摄像头。请在网站设置中允许，或改用图片。
watch-buffer-assumed = 数不清缓冲区的格数，仍按之前的 { $count } 格计算
watch-unopened =
    { $source ->
        [screen] 无法获取屏幕画面，可能正被其他程序占用。
       *[camera] 无法打开摄像头，可能正被其他程序占用。
    }
