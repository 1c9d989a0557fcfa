### The page that makes puzzles.

make-game = 出什么题
make-game-lock = 挂锁
make-game-hunt = 寻宝
make-game-board = Breach
make-optional = 选填
make-not-whole = “{ $field }”应为较小的整数
make-deal-again = 换一题
make-by-hand = 手动编辑
make-count = 题目数量
make-your-lock = 你的锁
make-number-lock = 数字锁
make-directional-lock = 方向锁
make-colour-lock = 颜色锁
make-word-lock = 字母锁
make-code = 密码
make-code-example =
    { $kind ->
        [number] 如 4071，留空则随机
        [directional] 如 上 上 左，留空则随机
        [colour] 如 红 蓝 红，留空则随机
        [word] 如 SHED，留空则随机
       *[other] 留空则随机
    }
make-rub-out = 删除最后一个
make-lock-replaced = 原来那把锁的符号和单词已清除。
make-difficulty = 难度
make-gentle = 入门
make-easy = 简单
make-medium = 中等
make-hard = 困难
make-own-lock = 转轮上有什么
make-wheels = 转轮数
make-wheels-usual = 默认，或按单词长度
make-symbols = 各转轮共用的符号（默认的不用填）
make-wheels-letters = 或填写各转轮的字母，每行一个转轮
make-wheels-example =
    BCDFHLMPST
    AEHILNORUY
    ACELNORSTU
    DEGKLMNST_  (_ 表示空白)
make-words = 用作猜测的单词，比如本周的生词
make-words-note = 你的单词不够时，会用题纸所用语言的常见单词补足。中文和俄语没有这样的词表。
make-words-credit = 单词来源
make-clues = 选择或编写线索
make-kinds = 线索类型
make-making = 出题过程
make-making-needless = 最后没用上。
make-editor-note = 点一种线索，得到一条成立的示例，再修改它。
make-editor = 每行一条线索
make-undo = 撤销
make-clear = 清空
make-use-dealt-clues = 使用生成的线索
make-class = 全班用的题组
make-mixed = 混合不同难度
make-sheets =
    { $level ->
        [gentle] 入门题份数
        [easy] 简单题份数
        [medium] 中等题份数
       *[hard] 困难题份数
    }
make-sharing = 各题的密码
make-sharing-same = 密码相同，线索不同
make-sharing-add = 密码各异，最后相加
make-sharing-separate = 互不相关的题
make-sharing-note =
    { $sharing ->
        [same] 适合几支队伍抢开同一把挂锁。
        [add] 每张题纸都写明它的密码加上多少才是你的密码，有人喊出答案也不怕。
       *[separate] 每题的密码都是随机的，不使用你的密码。
    }
make-hunt-note = 展开一关，填入你的密码和故事。
make-part = 第 { $number } 关
make-team-part = { $team } 队，第 { $number } 关
make-on-part = { $label }：第 { $number } 关
make-part-id = ID 或链接
make-story = 开场故事
make-story-example = 海盗在大厅里留下了一个宝箱。
make-message = 打开后的留言
make-message-example = 现在去储藏室看看。
make-move-up = 上移
make-remove = 删除
make-part-removed = 已删除第 { $number } 关。
make-add-lock = 添加锁
make-add-board = 添加矩阵
make-teams = 队伍数
make-minutes = 倒计时（分钟）
make-staggered = 各队从不同的关卡开始
make-staggered-note = 各队都在最后一关结束。之前的故事和留言要按任何顺序都说得通。
make-hunt-empty = 请添加锁或矩阵。
make-hunt-flawed = 第 { $number } 关需要修改。
make-hunt-ready =
    { $teams ->
        [1] 寻宝已准备好。
       *[other] 寻宝已准备好。{ $teams } 支队伍各有自己的线索。
    }
make-tier = 等级
make-grid = 网格，逐行填写
make-daemons = 序列，每行一条
make-buffer = 缓冲区
make-use-dealt-board = 使用生成的矩阵
make-board-replaced = 你的矩阵已换成生成的矩阵。
make-names-and-time = 名称和时间
make-daemon-name = 序列 { $number } 的名称
make-seconds = 秒数，0 为不限时
make-board-shape = 调整或编写矩阵
make-side = 每边格数
make-slots = 缓冲区格数
make-by-tier = 随等级
make-lengths = 各序列的长度
make-lengths-example = 如 2 3 4
make-boards = 一组矩阵
make-paper-fold = 标题、主题和纸张
make-title = 标题
make-language = 题纸语言
make-theme = 主题
make-theme-plain = 简洁
make-theme-chest = 海盗宝箱
make-theme-tomb = 古墓
make-theme-lighthouse = 灯塔
make-theme-vault = 银行金库
make-example = 附上例题讲解，适合低龄玩家
make-layout = 每页
make-layout-puzzles = { $count } 道题
make-layout-cards = 线索卡
make-paper = 纸张
make-paper-letter = Letter
make-key = 答案页
make-key-hints = 提示
make-key-worked = 详解
make-key-answers = 仅答案
make-key-none = 不附答案
make-print = 打印
make-print-pages = 打印 { $count } 页
make-preparing = 准备中…
make-not-ready = 题纸还没准备好。请返回表单，重新打印。
make-key-alone = 仅答案页
make-key-progress = 正在生成答案：{ $number }/{ $count }…
make-previous-page = 上一页
make-next-page = 下一页
make-page = 第 { $number }/{ $count } 页
make-page-of-key = 第 { $number }/{ $count } 页：答案
make-preview = 预览。{ $page }
make-send = 以链接、文字或图片发送
make-which = 哪道题
make-numbered = 第 { $number } 号
make-link = 链接，不会泄露答案。
make-copy-link = 复制链接
make-part-link = 本关的单独链接
make-copy-part-link = 复制
make-qr = 链接的二维码
make-qr-on-sheets = 在题纸上印二维码
make-hints = 游戏中提供提示和答案
make-copy-text = 复制文字
make-try = 试玩
make-as-text = 文字版
make-for-chat = 聊天版
make-copied = 已复制。
make-selected = 已选中，请自行复制。
make-no-address = 要用链接，就得有玩家能访问的 Picklock 网站；打印则不需要。
make-address = 链接指向的网址
make-plans = 保存或打开方案
make-plans-note = 方案是一个小文件，在任何设备上都能用它重现同样的题目。
make-open-plan = 打开方案
make-save-plan = 保存为方案
make-plan-too-large = “{ $name }”太大，不可能是方案
make-plan-opened = 表单已换成“{ $name }”的内容。
make-printed = 已打印的题组
make-printed-cards = { $mark }，线索卡
make-printed-count =
    { $game ->
        [lock] { $count } 把锁
        [breach] { $count } 个矩阵
       *[chain] { $count } 关
    }
make-print-key = 打印答案
make-print-cards = 打印线索卡
make-print-sheets = 打印题纸
make-forget = 删除
make-set-forgotten = 已删除：{ $name }。
make-cannot-save = 此浏览器不允许 Picklock 保存，请在离开页面前打印答案。
make-other-forms = 其他草稿
make-untitled = 未命名
make-swap-in = 切换
make-form-forgotten = 已删除“{ $name }”。
