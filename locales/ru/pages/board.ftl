### Solving a board.

terminal-enter-cell = Введи код: строка { $row }, столбец { $column }
terminal-enter-daemon = Введи цепочку
terminal-check = Проверь матрицу
terminal-searching = Идёт поиск
terminal-choose-buffer = Выбери размер буфера
terminal-nothing = Загружать нечего
terminal-doubtful = под вопросом
terminal-empty = пусто
terminal-matrix = Матрица кодов
terminal-picks = Ходы
terminal-uploaded = ✓ загружена
terminal-missed = не вошла
terminal-skipped = не нужна
terminal-add-daemon = Добавить цепочку
terminal-more = + цепочка
terminal-daemons = Цепочки
terminal-keypad = Клавиши
terminal-erase = Стереть
terminal-next-daemon = Ещё цепочка
terminal-done = Готово
terminal-result =
    { $some } из { $all ->
        [one] { $all } цепочки
        [few] { $all } цепочек
       *[many] { $all } цепочек
    } за { count-picks }
terminal-pick = ход
terminal-row = стр. { $row }
terminal-column = стб. { $column }
terminal-want = Мне нужна цепочка { $number }
terminal-code-of = { $code }, код { $at } в цепочке { $number }
terminal-lengthen = Удлинить цепочку { $number }
terminal-to-check = Что проверить
terminal-board = Матрица
terminal-limit = Поиск дошёл до предела: возможно, есть путь лучше.
terminal-play = Сыграть
terminal-other-size = Если сетка другого размера, выбери его: коды сдвинутся.
terminal-buffer = Ячейки буфера
terminal-grid = Сетка
terminal-goal = Какие цепочки важнее
terminal-goal-most = Как можно больше
terminal-goal-last = Последняя
terminal-doubts = Коды со знаком ? читаются плохо. Нажми на код, чтобы подтвердить или исправить.
terminal-make-it = Заменить на { $code }
terminal-on-line = Строка { $line }: { $warning }
picture-may-be-riddle = Матрица не найдена. Если это загадка, скопируй её текст (почти любой телефон это умеет) и вставь в поле или введи подсказки ниже. Если это матрица Breach, отметь её углы.
picture-reading = Читаем картинку…
picture-yours = Твоя картинка
picture-corners = Отметить углы сетки
picture-remove = Убрать
picture-title = Картинка
picture-zoom-out = Отдалить
picture-zoom-in = Приблизить
picture-unopened = браузер не может открыть эту картинку: попробуй PNG или JPEG
picture-read = Прочитано на этом устройстве. Нажми на код, чтобы исправить.
picture-no-daemons = Прочитано на этом устройстве. Цепочки не найдены: введи их.
picture-tap-corner =
    Нажми на { $corner ->
        [1] левый верхний
        [2] правый верхний
        [3] правый нижний
       *[other] левый нижний
    } угол сетки с кодами.
picture-aim = Углы сетки: наводи стрелками, отмечай клавишей Enter
watch-doubtful = Проверь коды
watch-screen-ended = Слежение окончено: доступ к окну закрыт.
watch-camera-ended = Слежение окончено: камера выключена или занята другой программой.
watch-waiting = Ждём матрицу…
watch-begun = Эта матрица попала в кадр уже начатой, поэтому пути для неё нет. Ждём следующую…
watch-video = Что сейчас в кадре
watch-on-top = Поверх окон
watch-title = Слежение
watch-stop = Не следить
watch-private = Матрицы читаются на этом устройстве, и ничего никуда не отправляется.
watch-screen = Следить за игрой
watch-camera = Включить камеру
watch-screen-refused = Доступ не дан. Снова нажми «Следить за игрой» и выбери окно игры. Если запроса не было, разреши этому браузеру запись экрана.
watch-camera-refused = Нет доступа к камере. Разреши его в настройках сайта или выбери картинку.
watch-buffer-assumed = ячейки буфера сосчитать не удалось, поэтому взято прежнее число: { $count }
watch-unopened =
    { $source ->
        [screen] Не удалось захватить экран. Возможно, он занят другой программой.
       *[camera] Не удалось включить камеру. Возможно, она занята другой программой.
    }
