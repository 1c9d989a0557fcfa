### What any page may say.

site-dismiss = 关闭
site-undo = 撤销
site-unloaded = Picklock 的这部分没能下载，请检查网络后刷新
site-switched-off = Picklock 需要 WebAssembly，但浏览器已将它关闭（比如在锁定模式下）
site-file-unread = 无法读取“{ $name }”
site-picture-too-large = 图片太大，浏览器处理不了
site-no-pictures = 这个浏览器无法读取图片
site-update = 更新
site-updating = 更新中…
site-new-version = 新版本已就绪
site-install = 安装应用
site-version = 版本 { $release }。
site-offer = Picklock 的新版本已就绪。
site-none-newer = 没能获取新版本。请留好链接，稍后再试
site-offline = 可离线使用。
site-close = 关闭
site-no-embed = 只能嵌入锁或矩阵
site-no-address = Picklock 只在这台设备上运行，别人打不开它的链接。
site-address = 公开的 Picklock 网址
site-use-address = 使用
