## The cards of a lock that goes pin by pin

pin-out = в коде нет { $symbols }
pin-many-out = в коде нет ещё нескольких знаков ({ $count })
pin-in = в коде есть { $symbols }
pin-at = { $symbol } стоит на диске { $wheel }
pins-face-up = Штифт за штифтом. Открытых подсказок в начале: { $count }.
pins-cards-how = Следующая подсказка открывается за каждое доказательство того, что знака нет в коде, что он есть или что он стоит на определённом диске.
pins-card-earned = Открыть, когда доказано, что { $pins }.
