### What any page may say.

site-dismiss = Закрыть
site-undo = Вернуть
site-unloaded = эту часть Picklock не удалось загрузить: проверь соединение и обнови страницу
site-switched-off = Picklock нужен WebAssembly, а в этом браузере он отключён, как бывает в режиме блокировки
site-file-unread = не удалось прочитать «{ $name }»
site-picture-too-large = эта картинка слишком велика для браузера
site-no-pictures = этот браузер не умеет читать картинки
site-update = Обновить
site-updating = Обновляем…
site-new-version = Готова новая версия
site-install = Установить
site-version = Версия { $release }.
site-offer = Готова новая версия Picklock.
site-none-newer = новую версию получить не удалось. Сохрани ссылку и попробуй позже
site-offline = Работает без сети.
site-close = Закрыть
site-no-embed = встроить можно только замок или матрицу
site-no-address = Picklock работает только на этом устройстве, так что у других ссылка не откроется.
site-address = Адрес общедоступного Picklock
site-use-address = Задать
