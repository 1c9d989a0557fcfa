### Locks that are played pin by pin.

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
pins-cards-how = A cada prova de que um símbolo não está no código, está nele ou fica em certa roda, vire a pista seguinte.
pins-card-earned = Vire quando alguém provar que { $pins }.

## Making and playing them

pins-no-edition = não existe a edição { $edition } dos cadeados pino a pino: a mais nova é a 1
pins-no-cut = um cadeado pino a pino não aceita corte
pins-none-found = não foi encontrado um cadeado assim para jogar pino a pino: tente de 3 a 5 rodas, mais símbolos ou tipos de pista, ou outra dificuldade
pins-start = Prove algo com estas pistas e fixe o pino abaixo. Cada pino revela mais uma pista.
pins-click = Clic! { $pin }.
pins-click-with = Clic! { $pin }. E de quebra: { $others }.
pins-teach =
    { $set ->
        [0] Em 123 nada está certo. Toque no 1 sob o cadeado e em “Não”, pois ele não está no código.
        [1] Clic! O 2 e o 3 foram junto. Um algarismo de 172 está no lugar: escolha-o, e depois a roda.
        [2] Sem certeza, o pino não se fixa. O que 341 prova: um lugar, ou só um “Sim, está no código”?
       *[3] Falta um pino. Onde o 4 tem que ficar?
    }
pins-slip-out = Sem prova: { $code } respeita todas as pistas à vista e contém { $symbol }.
pins-slip-in = Sem prova: { $code } respeita todas as pistas à vista e não contém { $symbol }.
pins-slip-at = Sem prova: { $code } respeita todas as pistas à vista e não tem { $symbol } na { clue-ordinal } roda.
pins-slip-clues =
    { $count ->
        [0] Se { $pin }, os pinos já fixados não deixam nenhum código.
        [one] Se { $pin }, nenhum código respeita a pista { $clues }.
       *[other] Se { $pin }, nenhum código respeita ao mesmo tempo as pistas { $clues }.
    }
pins-share-lock =
    { $difficulty ->
        [easy] Pino a pino, fácil
        [medium] Pino a pino, médio
       *[hard] Pino a pino, difícil
    }
