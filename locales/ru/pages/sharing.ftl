### Sharing.

sharing-title = Поделиться
sharing-copy-this = Скопируй и отправь
sharing-no-link = Отправь это вместо ссылки
sharing-send = Отправить
sharing-copy = Копировать
sharing-send-by = Отправить…
sharing-copied = Скопировано. Отправь другу.
sharing-on-trust = Это ваши первые результаты. Всё на доверии: данные в ссылке никто не проверяет.
sharing-you = Ты
sharing-friend = Друг
sharing-send-back = Отправить свой
