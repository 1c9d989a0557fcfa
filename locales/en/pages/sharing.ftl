### Handing a result or a puzzle to a friend.

sharing-title = Share
sharing-copy-this = Copy this, and send it
sharing-no-link = Send this in place of a link
sharing-send = Send it
sharing-copy = Copy it
sharing-send-by = Send it…
sharing-copied = Copied. Paste it to a friend.
sharing-on-trust = These are your first results. They are on trust: nothing checks what a link claims.
sharing-you = You
sharing-friend = Friend
sharing-send-back = Send yours back
