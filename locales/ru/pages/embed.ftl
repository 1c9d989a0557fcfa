### A lock on someone else's page.

embed-opened = Открыто!
embed-shown = Решение показано
