### A lock on someone else's page.

embed-opened = 打开了！
embed-shown = 已看答案
