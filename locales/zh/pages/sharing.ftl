### Sharing.

sharing-title = 分享
sharing-copy-this = 复制后发送
sharing-no-link = 用这段文字代替链接发送
sharing-send = 发送
sharing-copy = 复制
sharing-send-by = 发送…
sharing-copied = 已复制，粘贴给朋友吧。
sharing-on-trust = 这是你们各自的首次成绩。链接里的内容无人核实，全凭信任。
sharing-you = 你
sharing-friend = 朋友
sharing-send-back = 发回你的成绩
