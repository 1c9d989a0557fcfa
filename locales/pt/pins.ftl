## The cards of a lock that goes pin by pin

pin-out =
    { $count ->
        [one] { $symbols } não está no código
       *[other] { $symbols } não estão no código
    }
pin-many-out = outros { $count } não estão no código
pin-in =
    { $count ->
        [one] { $symbols } está no código
       *[other] { $symbols } estão no código
    }
pin-at = { $symbol } está na roda { $wheel }
pins-face-up = Pino a pino. Pistas à vista no início: { $count }.
pins-cards-how = A cada prova de que um símbolo não está no código, está nele ou fica em certa roda, vira-se a pista seguinte.
pins-card-earned = Virar quando se provar que { $pins }.
