### Saves, and moving them.

save-blocked = 浏览器不允许 Picklock 保存。可以继续玩，但不会留下记录。
save-newer-left = 你的存档来自新版 Picklock。存档保持原样，所以这次游戏不会保存。
save-damaged-set-aside = 有一份存档已损坏，无法打开。已另行保留，没有删除。
save-damaged-left = 有一份存档已损坏，无法打开。存档保持原样，所以现在不会保存。
game-moved-on = 这一局已在另一个标签页里继续了
import-no-room = 浏览器存储已满或被禁用，没有导入任何内容。请留好存档
import-bettered = 已导入，部分纪录或成绩提高了。
import-nothing-new = 已导入，但没有新内容。
import-left-out = 已略过 { $count } 份打不开的存档。
import-brought = 已导入。新增：{ $things }。
import-opened-locks = { $count } 把已打开的锁
import-dailies = { $count } 道每日题
import-friends = { $count } 位朋友
import-live-games = { $count } 局猜码
import-heists = { $count } 次金库行动
import-games-under-way = { $count } 局进行中的游戏
import-hunts = { $count } 场寻宝
import-printed-sets = { $count } 个已打印的题组
import-forms = { $count } 份出题草稿
