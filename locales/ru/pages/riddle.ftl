### Solving a riddle.

riddle-undo = Назад
riddle-clues = Подсказки
riddle-understood = Как поняты подсказки
riddle-first-clue = Введи попытку и выбери, что о ней сказано в загадке.
riddle-to-check =
    Проверь { $count ->
        [one] { $count } подсказку
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
riddle-summary = { $lock }. Нажми на подсказку, чтобы исправить.
riddle-setting = Условие
riddle-ignored = Не в счёт
riddle-doubted = Не понято
riddle-left-out = Пропущено
riddle-assumed = Догадка
riddle-mended = Правка
riddle-more-pieces =
    И ещё { $count ->
        [one] { $count } фрагмент
        [few] { $count } фрагмента
       *[many] { $count } фрагментов
    } текста.
riddle-correct = Исправить подсказку
riddle-verdict = Ответ
riddle-save = Готово
riddle-remove = Убрать
riddle-add = Ещё подсказка
riddle-done = Готово
riddle-cancel = Отмена
riddle-build = Набрать сумму или правило
riddle-guess = Попытка
riddle-clue = Подсказка { $number }
riddle-rewrite = Переписать
riddle-mend = Править
riddle-verdict-on = Ответ на { $guess }
riddle-what-of = Что сказано про { $guess }?
riddle-key-back = Стереть последнее
riddle-keys = Клавиши
riddle-more-keys = Ещё клавиши
riddle-use = Принять
riddle-tap-as-said = Набирай так, как говоришь.
riddle-fit =
    { $count ->
        [0] Ни один код не подходит
        [1] Подходит один код
        [one] Подходит { $count } код
        [few] Подходят { $count } кода
       *[many] Подходят { $count } кодов
    }
riddle-fit-so-far =
    Не закончено: пока { $count ->
        [0] не подходит ни один код
        [1] подходит один код
        [one] подходит { $count } код
        [few] подходят { $count } кода
       *[many] подходят { $count } кодов
    }
riddle-fit-if = { riddle-fit }, если { $condition }
riddle-spare =
    { $count ->
        [1] Без подсказки { $clues } можно обойтись.
       *[other] Одну из подсказок { $clues } можно убрать — любую.
    }
riddle-conflict =
    { $count ->
        [1] Подсказка { $clues } невыполнима.
       *[other] Подсказки { $clues } противоречат друг другу. Проверь, нет ли опечатки.
    }
riddle-answer = Ответ
riddle-partial = Непроверенное здесь не учтено.
riddle-check-ignored = Проверь, нет ли подсказки в тексте с пометкой «Не в счёт».
riddle-without = Фраза «{ $text }» не понята и не учтена. Если это подсказка, проверь по ней код.
riddle-as-written = Понимать буквально
riddle-reasons = Почему
riddle-steps = Шаг за шагом
riddle-dwindling = Как отсеиваются коды
riddle-hidden = Код скрыт
riddle-reveal = Показать код
riddle-play = Сыграть
riddle-send = Отправить ответ
riddle-code-is = Код — { $code }
riddle-one-line = Не выходит? Открывай по одной строке.
riddle-no-steps = По этим подсказкам не определить ни один диск.
riddle-first-step = Первый шаг
riddle-at-first = Вначале
riddle-why-not = А почему не…? Проверь любой код
riddle-after-clue = После подсказки { $clue }
riddle-send-picture = Картинкой
riddle-send-text = Текстом
riddle-send-puzzle = Для игры, без ответа
riddle-next-guess = Твоя попытка
riddle-came-back = Что ответили
riddle-tap-verdict = Выбери, что ответили:
riddle-codes-left =
    { $count ->
        [0] исключено
       *[other] ещё { $count }
    }
