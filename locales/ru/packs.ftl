### The names of packs, chapters and locks.

pack-phrase =
    { $key ->
        [campaign] Кампания
        [the-garden] Сад
        [each-clue-is-a-guess-and-how-close-it-came-cross-off-then-read-again] Каждая подсказка — это попытка и ответ на неё. Вычёркивай и перечитывай.
        [garden-gate] Калитка
        [bike-shed] Велосарай
        [biscuit-tin] Банка с печеньем
        [the-classic] Классика
        [potting-bench] Стол с рассадой
        [greenhouse] Теплица
        [beehive] Улей
        [the-door-in-the-wall] Дверь в стене
        [the-bicycle-yard] Велодвор
        [a-digit-cannot-be-both-in-place-and-misplaced-and-a-code-may-repeat-one] Цифра не может быть сразу на месте и не на месте. А ещё она может повторяться.
        [tricycle] Трёхколёсный
        [paper-round] Развозка газет
        [baker-s-bike] Велосипед пекаря
        [tandem] Тандем
        [racer] Гоночный
        [penny-farthing] Велосипед-паук
        [unicycle] Моноцикл
        [the-head-s-bicycle] Велосипед директрисы
        [school-lockers] Школьные шкафчики
        [when-nothing-follows-suppose-something-and-see-what-breaks-what-if-pencils-it-in] Если выводов нет, сделай допущение и ищи противоречие. Поможет «А если».
        [bottom-row] Нижний ряд
        [games-kit] Спортивная форма
        [lost-property] Бюро находок
        [science-block] Кабинет химии
        [art-room] Изостудия
        [detention] После уроков
        [prefects-row] Ряд старост
        [the-staff-room] Учительская
        [the-diary] Дневник
        [letters-now-count-what-two-guesses-have-right-compare-them-or-add-them-up] Теперь буквы. Сосчитай верные в двух попытках: сравни или сложи.
        [january] Январь
        [february] Февраль
        [april] Апрель
        [june] Июнь
        [august] Август
        [october] Октябрь
        [november] Ноябрь
        [december] Декабрь
        [the-corner-shop] Лавка на углу
        [the-digits-add-up-take-away-what-you-know-and-see-what-can-make-the-rest] Известна сумма цифр. Вычти то, что знаешь, и подумай, чем добрать остаток.
        [penny-tray] Блюдце для мелочи
        [sweet-counter] Конфеты
        [cheese-counter] Сырный прилавок
        [stockroom] Подсобка
        [weighing-scales] Весы
        [saturday-rush] Субботний наплыв
        [stocktaking] Переучёт
        [closing-time] Перед закрытием
        [the-secret-service] Секретная служба
        [facts-from-informers-odd-or-even-in-or-out-how-many-different-put-two-together] Факты от осведомителей: чёт или нечет, есть или нет, сколько разных. Сопоставь два.
        [left-luggage] Камера хранения
        [the-courier] Курьер
        [dead-drop] Тайник
        [border-post] Погранпост
        [double-agent] Двойной агент
        [the-embassy] Посольство
        [top-secret] Строго секретно
        [the-last-job] Последнее дело
        [the-funfair] Ярмарка
        [colours-and-some-locks-with-no-clues-at-all-there-each-try-comes-back-as-one] Цвета, а ещё замки совсем без подсказок: там ими становятся твои попытки.
        [hook-a-duck] Поймай уточку
        [coconut-shy] Сбей кокос
        [candyfloss] Сахарная вата
        [fortune-teller] Гадалка
        [dodgems] Автодром
        [carousel] Карусель
        [ghost-train] Пещера ужасов
        [the-big-wheel] Колесо обозрения
        [the-voyage] Плавание
        [digits-that-run-one-way-hem-each-other-in-so-do-neighbours-one-apart] Цифры, идущие по порядку, теснят друг друга. Как и соседи с разницей в единицу.
        [ditty-box] Сундучок матроса
        [galley-stores] Камбуз
        [bosun-s-chest] Рундук боцмана
        [chart-locker] Ящик с картами
        [castaway] Робинзон
        [low-tide] Отлив
        [ten-paces-north] Десять шагов на север
        [the-captain-s-chest] Сундук капитана
        [the-lighthouse] Маяк
        [one-digit-is-tied-to-another-rule-out-one-and-its-partner-goes-too] Одна цифра связана с другой. Отпала одна — отпадает и её пара.
        [landing-stage] Причал
        [oil-store] Склад масла
        [kitchen] Кухня
        [nursery] Детская
        [gallery] Галерея
        [fog-signal] Туманный сигнал
        [watch-room] Вахтенная
        [the-lamp] Лампа
        [the-tomb] Гробница
        [no-guesses-at-all-start-from-the-fact-that-leaves-the-fewest-ways] Ни одной попытки. Начни с факта, который оставляет меньше всего вариантов.
        [the-steps] Ступени
        [antechamber] Преддверие
        [hall-of-jars] Зал кувшинов
        [false-door] Ложная дверь
        [snake-pit] Змеиная яма
        [scribe-s-room] Комната писца
        [sand-trap] Песчаная ловушка
        [the-king-s-door] Царская дверь
        [the-clockmaker] Часовщик
        [arithmetic-list-the-few-ways-to-meet-a-clue-and-see-what-they-share] Арифметика. Выпиши варианты для подсказки и найди, что у них общего.
        [shop-window] Витрина
        [workbench] Верстак
        [mainspring] Пружина
        [pendulum] Маятник
        [alarm] Будильник
        [chimes] Куранты
        [masterpiece] Шедевр
        [midnight] Полночь
        [the-vault] Хранилище
        [nothing-new-everything-you-know-all-at-once] Ничего нового. Всё, что ты знаешь, — и сразу.
        [night-safe] Ночной сейф
        [the-grille] Решётка
        [deposit-boxes] Ячейки
        [time-lock] Замок с таймером
        [bullion-room] Золотая кладовая
        [the-inner-door] Внутренняя дверь
        [the-last-but-one] Предпоследний
        [gran-s-lock] Бабушкин замок
        [pin-by-pin] Штифт за штифтом
        [first-clicks] Первые щелчки
        [prove-one-thing-and-the-next-clue-turns-up] Докажи что-нибудь — и откроется следующая подсказка.
        [first-click] Первый щелчок
        [side-gate] Боковая калитка
        [coal-hole] Угольный погреб
        [rabbit-hutch] Крольчатник
        [apple-store] Яблочный амбар
        [torn-both-ways] Спорные цифры
        [if-one-clue-would-have-a-digit-in-place-and-another-would-not-it-is-out] Если по одной подсказке цифра на месте, а по другой — нет, вычёркивай её.
        [scooter] Самокат
        [go-kart] Картинг
        [butcher-s-bike] Велосипед мясника
        [sidecar] Мотоколяска
        [spot-the-difference] Найди отличия
        [two-guesses-that-are-nearly-alike-must-differ-in-their-counts-for-a-reason] Если у почти одинаковых попыток разные ответы, на то есть причина.
        [boot-room] Раздевалка
        [music-cupboard] Шкаф с нотами
        [paint-store] Шкаф с красками
        [trophy-case] Витрина с кубками
        [in-so-many-words] Слово за слово
        [once-the-right-letters-fill-the-wheels-every-other-letter-is-out] Когда верных букв хватает на все диски, остальные отпадают.
        [recipe-book] Книга рецептов
        [autograph-book] Альбом автографов
        [address-book] Адресная книга
        [book-of-riddles] Книга загадок
        [small-change] Мелочь
        [a-sum-says-little-until-a-few-pins-are-set-then-it-says-a-lot] Сумма мало что говорит, пока не встанут первые штифты. Зато потом — многое.
        [honesty-box] Касса на доверии
        [tip-jar] Банка для чаевых
        [petty-cash] Карманные деньги
        [showing-colours] Во всей красе
        [with-only-six-colours-two-guesses-always-overlap-count-what-they-share] Цветов всего шесть, и у двух попыток всегда есть общие. Сосчитай их.
        [hoopla] Кольцеброс
        [helter-skelter] Винтовая горка
        [swing-boats] Качели-лодочки
        [steam-organ] Шарманка
        [just-suppose] Допустим
        [when-nothing-follows-try-a-digit-in-what-if-and-see-which-clue-it-breaks] Если выводов нет, проверь цифру в «А если»: какую подсказку она нарушит?
        [false-bottom] Двойное дно
        [sealed-orders] Секретный пакет
        [higher-and-lower] Выше и ниже
        [one-digit-hems-in-another-ask-how-high-or-low-each-can-be] Одна цифра теснит другую. Подумай, в каких границах лежит каждая.
        [tide-gauge] Водомер
        [spiral-stair] Винтовая лестница
        [signal-locker] Ящик с флагами
        [lamp-gallery] Фонарная галерея
        [wheels-within-wheels] Хитрая механика
        [arguments-take-a-few-lines-now-pencil-in-what-you-cannot-pin-yet] Рассуждения стали длиннее. Что пока не доказано, отмечай карандашом.
        [egg-timer] Кухонный таймер
        [metronome] Метроном
        [music-box] Шкатулка с музыкой
        [orrery] Планетарий
        [the-last-pins] Последние штифты
        [every-idea-so-far-and-no-two-pins-alike] Все приёмы сразу, и ни одного похожего штифта.
        [deed-box] Ларец с бумагами
        [the-password] Пароль
        [bullion-cage] Клеть со слитками
        [the-final-click] Последний щелчок
        [the-night-train] Ночной поезд
        [the-dining-car] Вагон-ресторан
        [the-stewards-lock-everything-with-the-four-suits-four-wheels-so-expect-repeats] Официанты всё запирают на четыре масти. Дисков четыре, так что жди повторов.
        [cutlery-drawer] Ящик с приборами
        [tea-caddy] Чайница
        [card-table] Карточный стол
        [wine-rack] Винный шкаф
        [cigar-case] Портсигар
        [steward-s-purse] Кошелёк официанта
        [the-mail-van] Почтовый вагон
        [five-dice-to-a-lock-and-each-shows-1-to-6] В каждом замке пять кубиков, на каждом от 1 до 6.
        [parcel-cage] Клеть с посылками
        [hatbox] Шляпная коробка
        [guard-s-locker] Шкаф кондуктора
        [steamer-trunk] Дорожный сундук
        [diplomatic-bag] Диппочта
        [the-payroll] Жалованье
        [the-first-collection] Первый сборник
        [first-turns] Первые обороты
        [each-clue-is-a-guess-and-how-close-it-came] Каждая подсказка — это попытка и ответ на неё.
        [letterbox] Почтовый ящик
        [toy-chest] Ящик с игрушками
        [tool-shed] Сарай
        [attic-hatch] Люк на чердак
        [seeing-double] В глазах двоится
        [a-digit-can-be-in-the-code-more-than-once] Цифра может встречаться в коде не один раз.
        [echo] Эхо
        [bookends] Два сапога пара
        [twin-beds] Близнецы
        [carbon-copy] Под копирку
        [mirror-hall] Зеркальный зал
        [encore] На бис
        [doppelganger] Двойник
        [two-at-once] Две сразу
        [no-single-clue-gets-you-there-hold-two-side-by-side] Одной подсказки мало. Сопоставь две.
        [handshake] Рукопожатие
        [seesaw] Качели
        [duet] Дуэт
        [crossroads] Перекрёсток
        [pincers] Клещи
        [dovetail] Ласточкин хвост
        [tug-of-war] Кто перетянет
        [crossfire] Меж двух огней
        [the-guest-list] Список гостей
        [some-clues-say-outright-that-a-digit-is-in-or-out] Некоторые подсказки прямо говорят, есть цифра в коде или нет.
        [doorbell] Дверной звонок
        [cloakroom] Гардероб
        [name-tag] Карточка гостя
        [plus-one] Плюс один
        [velvet-rope] Только для своих
        [side-door] Боковая дверь
        [gatecrasher] Незваный гость
        [last-orders] Под занавес
        [the-counting-house] Бухгалтерия
        [the-digits-add-up-to-a-total] Известна сумма цифр.
        [piggy-bank] Копилка
        [loose-change] Сдача
        [abacus] Счёты
        [till-drawer] Касса
        [ledger] Книга учёта
        [strongbox] Несгораемый шкаф
        [the-audit] Ревизия
        [a-fourth-wheel] Четвёртый диск
        [ten-thousand-codes-and-the-same-way-in] Кодов десять тысяч, а приёмы всё те же.
        [glovebox] Бардачок
        [roof-rack] Багажник на крыше
        [spare-tyre] Запаска
        [toll-booth] Шлагбаум
        [tow-truck] Эвакуатор
        [lorry-park] Автобаза
        [pit-lane] Пит-стоп
        [armoured-car] Броневик
        [odds-and-evens] Чёт и нечет
        [which-are-there-more-of-remember-that-0-is-even] Каких цифр больше? Не забудь: 0 — чётная.
        [odd-sock] Носок без пары
        [even-keel] На ровном киле
        [coin-toss] Орёл или решка
        [odd-job] Через раз
        [break-even] Так на так
        [long-odds] Один шанс из ста
        [evensong] Чётки
        [odd-one-out] Третий лишний
        [letters] Буквы
        [the-wheels-carry-a-to-f-in-place-of-digits] На дисках вместо цифр буквы от A до F.
        [postcard] Открытка
        [pencil-case] Пенал
        [diary] Дневник
        [wax-seal] Сургучная печать
        [telegram] Телеграмма
        [card-index] Картотека
        [dead-letter] Письмо без адреса
        [cipher-desk] Стол шифровальщика
        [the-staircase] Лестница
        [one-clue-says-which-way-the-digits-run-they-may-also-stay-level] Одна подсказка говорит, растут цифры или убывают. Соседние могут быть и равны.
        [doorstep] Порог
        [stile] Через забор
        [stepladder] Стремянка
        [cellar-steps] Спуск в погреб
        [fire-escape] Пожарная лестница
        [funicular] Фуникулёр
        [bell-tower] Колокольня
        [summit-hut] Приют на вершине
        [compass-points] Стороны света
        [a-lock-of-arrows-up-right-down-and-left] Замок со стрелками: вверх, вправо, вниз и влево.
        [signpost] Указатель
        [weathervane] Флюгер
        [roundabout] Круговое движение
        [hedge-maze] Зелёный лабиринт
        [sea-chest] Морской сундук
        [chart-room] Штурманская рубка
        [lighthouse] Маяк
        [true-north] Строго на север
        [family-ties] Семейные узы
        [one-digit-is-tied-to-another-twice-it-three-more-the-same] Одна цифра связана с другой: вдвое больше, больше на три или такая же.
        [little-sister] Младшая сестра
        [big-brother] Старший брат
        [next-of-kin] Близкая родня
        [second-cousin] Троюродный брат
        [in-laws] Сваты
        [family-album] Семейный альбом
        [heirloom] Реликвия
        [the-will] Завещание
        [the-collector] Коллекционер
        [you-are-told-how-many-different-digits-there-are] Известно, сколько в коде разных цифр.
        [marbles] Стеклянные шарики
        [sticker-book] Альбом наклеек
        [button-box] Коробка пуговиц
        [stamp-album] Альбом марок
        [coin-tray] Старые монеты
        [fossil-drawer] Окаменелости
        [curio-cabinet] Кунсткамера
        [one-of-a-kind] Уникум
        [prime-suspects] Простые улики
        [you-learn-what-sort-of-number-the-sum-is-but-not-which] Сумма неизвестна, зато известно, какого рода это число.
        [tip-off] Наводка
        [footprint] След
        [alibi] Алиби
        [line-up] Опознание
        [red-herring] Ложный след
        [evidence-room] Вещдоки
        [cold-case] Нераскрытое дело
        [confession] Признание
        [good-neighbours] Добрые соседи
        [count-the-digits-that-sit-beside-one-just-one-higher-or-lower] Считай цифры, у которых соседняя на 1 больше или меньше.
        [next-door] Дверь напротив
        [picket-fence] Штакетник
        [spare-key] Запасной ключ
        [party-wall] Общая стена
        [allotment] Огород
        [cul-de-sac] Тупик
        [net-curtains] Занавески
        [night-watch] Ночной дозор
        [the-fifth-wheel] Пятый диск
        [a-hundred-thousand-codes-your-notes-will-earn-their-keep] Сто тысяч кодов. Тут-то и пригодятся заметки.
        [high-five] Дай пять
        [starfish] Морская звезда
        [quintet] Квинтет
        [five-a-side] Пять на пять
        [fiver] Пятак
        [five-bells] Пять склянок
        [fifth-floor] Пятый этаж
        [pentagon] Пятиугольник
        [master-locks] Замки для мастеров
        [somewhere-you-must-hold-three-clues-in-mind-at-once] Кое-где придётся держать в уме сразу три подсказки.
        [deadbolt] Засов
        [portcullis] Крепостная решётка
        [oubliette] Темница
        [crown-jewels] Сокровища короны
        [skeleton-key] Отмычка
       *[other] { $text }
    }
