### Saves, and moving them.

save-blocked = Браузер не даёт Picklock сохранять данные. Играть можно, но ничего не сохранится.
save-newer-left = Твоё сохранение из более новой версии Picklock. Оно не тронуто, поэтому эта игра не сохранится.
save-damaged-set-aside = Повреждённое сохранение не открылось. Оно отложено, но не удалено.
save-damaged-left = Повреждённое сохранение не открылось. Оно не тронуто, поэтому ничего не сохраняется.
game-moved-on = эта игра уже продолжилась в другой вкладке
import-no-room = импорт не выполнен: память браузера заполнена или недоступна. Не удаляй сохранение
import-bettered = Импорт выполнен. Некоторые рекорды или результаты улучшились.
import-nothing-new = Импорт выполнен, но ничего нового не нашлось.
import-left-out =
    Пропущено: { $count ->
        [one] { $count } нечитаемое сохранение
        [few] { $count } нечитаемых сохранения
       *[many] { $count } нечитаемых сохранений
    }.
import-brought = Импорт выполнен. Добавлено: { $things }.
import-opened-locks =
    { $count ->
        [one] { $count } открытый замок
        [few] { $count } открытых замка
       *[many] { $count } открытых замков
    }
import-dailies =
    { $count ->
        [one] { $count } задача дня
        [few] { $count } задачи дня
       *[many] { $count } задач дня
    }
import-friends =
    { $count ->
        [one] { $count } друг
        [few] { $count } друга
       *[many] { $count } друзей
    }
import-live-games =
    { $count ->
        [one] { $count } угадайка
        [few] { $count } угадайки
       *[many] { $count } угадаек
    }
import-heists =
    { $count ->
        [one] { $count } налёт
        [few] { $count } налёта
       *[many] { $count } налётов
    }
import-games-under-way =
    { $count ->
        [one] { $count } начатая игра
        [few] { $count } начатые игры
       *[many] { $count } начатых игр
    }
import-hunts =
    { $count ->
        [one] { $count } квест
        [few] { $count } квеста
       *[many] { $count } квестов
    }
import-printed-sets =
    { $count ->
        [one] { $count } печатный набор
        [few] { $count } печатных набора
       *[many] { $count } печатных наборов
    }
import-forms =
    { $count ->
        [one] { $count } черновик
        [few] { $count } черновика
       *[many] { $count } черновиков
    } в разделе «Создать»
