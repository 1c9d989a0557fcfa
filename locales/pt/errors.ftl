### What can go wrong.

id-damaged = este ID está cortado ou mal digitado: copie-o de novo, inteiro
id-other-game = este ID é do outro jogo: o de um cadeado começa com L, e o de um tabuleiro de Breach, com B
id-newer = este ID vem de um Picklock mais novo: atualize para abri-lo
save-is-damaged = os dados salvos estão danificados
save-is-newer = os dados salvos vêm de um Picklock mais novo
deal-mistyped = este código de tabuleiro está mal digitado: deve ter nove caracteres, como 3-4B2M-9QXA
deal-newer = este código de tabuleiro vem de um Picklock mais novo: atualize para abri-lo
link-is-none = isso não é um ID nem um link. O ID de um cadeado começa com L; o de um tabuleiro, com B ou com o nível
link-bad-heist = o código deste assalto está mal digitado: deve ter dez caracteres, como H2-4000-7812
link-bad-date = a data deste link está cortada ou mal digitada
link-bad-time = o tempo deste link não é um número de segundos, então o tabuleiro fica com o tempo normal
link-card-damaged = o cartão deste link está cortado ou alterado. Peça que o enviem de novo
link-card-newer = este cartão vem de um Picklock mais novo. Atualize e abra o link de novo
link-hunt-damaged = o link desta caça ao tesouro está cortado ou alterado. Peça-o de novo e copie-o inteiro
link-hunt-newer = esta caça ao tesouro vem de um Picklock mais novo. Atualize e abra o link de novo
link-result-damaged = o resultado do seu amigo está cortado ou alterado neste link. O desafio em si está inteiro
link-result-newer = o resultado do seu amigo vem de um Picklock mais novo. Atualize para compará-lo com o seu
link-not-out-yet = o desafio desse dia ainda não saiu
link-is-no-hunt = este link não é uma caça ao tesouro: abra-o na página inicial
link-is-no-puzzle = este link leva a { $what }: abra-o na página inicial
link-to-lock = um cadeado
link-to-live-game = um jogo ao vivo
link-to-board = um tabuleiro de Breach
link-to-heist = um assalto
link-to-card = um cartão de pontos
link-to-hunt = uma caça ao tesouro
address-malformed = isso não é um endereço da web: escreva-o como https://example.org/picklock/
address-local = esse endereço não abre nada no aparelho de outras pessoas
terms-long-title = um título tem no máximo { $most } caracteres, não { $found }
terms-long-name = o nome de uma sequência tem no máximo { $most } caracteres, não { $found }
terms-long-time = um tabuleiro dura no máximo { $most } segundos, não { $found }
text-on-line = linha { $line }: { $cause }
text-too-long = o texto de um desafio pode ter no máximo 1 MB
json-bad-at = JSON inválido na coluna { $column }: { $cause }
unknown-name = “{ $name }” não está entre { $known }
pack-size = uma coleção tem de 1 a { $most } cadeados, não { $found }
pack-name-length = o nome de uma coleção tem de 1 a { $most } caracteres
pack-newer = esta coleção vem de um Picklock mais novo: atualize para usá-la
pack-bad-lock = cadeado { $number }, “{ $name }”: { $cause }
lock-wheel-count = um cadeado tem de 2 a 8 rodas, não { $found }
lock-wheels-listed = o cadeado tem { $wheels } rodas, mas foram dados os símbolos de { $listed }
lock-edition = não existe a edição { $number } do gerador de cadeados: a mais nova é a { $newest }
alphabet-size = um alfabeto tem de 2 a 36 símbolos, não { $found }
alphabet-repeats = { $symbol } aparece duas vezes no alfabeto
alphabet-invisible = o alfabeto contém U+{ $number }, que ficaria invisível na roda
alphabet-compound = um símbolo é um só caractere, e bandeiras, teclas e emojis combinados ou com tom de pele são vários
limit-arithmetic = as fórmulas dão trabalho demais para resolver: use menos, ou menos rodas em cada uma
limit-clues = um desafio pode ter no máximo { $most } pistas, não { $found }
limit-solving = este cadeado tem { $codes } códigos; o limite para resolver é { $most }
limit-reasoning = este cadeado tem { $codes } códigos; o limite para gerar e explicar é { $most }
unplayable-no-code = não dá para jogar este cadeado: nenhum código respeita as pistas
unplayable-several-codes = não dá para jogar este cadeado: vários códigos respeitam as pistas
unplayable-ungraded = não dá para jogar este cadeado: há pistas fracas demais para medir a dificuldade
unplayable-few-symbols = sem repetições, é preciso ter pelo menos tantos símbolos quanto rodas
unplayable-secret-repeats = este jogo é sem repetições, então o código secreto não pode ter nenhuma
code-unknown-symbol = “{ $symbol }” não está entre os símbolos do cadeado, { $alphabet }
code-length =
    tem { $found ->
        [1] { $found } símbolo
       *[other] { $found } símbolos
    }, mas o cadeado tem { $wheels } rodas
code-of-other-lock = foi feito para um cadeado com mais símbolos
code-not-on-wheel = não dá para marcá-lo: a roda { $wheel } tem { $symbols }, mas não “{ $symbol }”
bad-clue = pista { $number }: { $cause }
bad-clue-count = conta { $counted } símbolos corretos, mas o cadeado tem { $wheels } rodas
bad-clue-needs-digits = uma pista do tipo { $kind } exige um alfabeto de algarismos
bad-clue-weights = exige { $wheels } pesos de -{ $most } a { $most }, e nem todos podem ser 0
bad-formula = fórmula inválida: { $cause }
bad-formula-wheel = menciona a roda { $wheel }, e só há { $wheels }
bad-formula-no-wheel = não menciona nenhuma roda
bad-formula-size = pode ter no máximo { $parts } partes e { $depth } níveis
bad-formula-place =
    { $ended ->
        [yes] no final
       *[no] antes de “{ $rest }”
    }
bad-formula-needs-end = deveria terminar { bad-formula-place }
bad-formula-needs-sign = falta “{ $sign }” { bad-formula-place }
bad-formula-needs-comparison = falta uma comparação { bad-formula-place }
bad-formula-needs-value = é preciso um valor, não uma afirmação, { bad-formula-place }
bad-formula-needs-operand = falta um número, uma roda de A a H ou uma função { bad-formula-place }
bad-formula-needs-values =
    deve haver { $count ->
        [1] { $count } valor
       *[other] { $count } valores
    } entre os parênteses { bad-formula-place }
recipe-no-kinds = nenhum tipo de pista foi permitido
recipe-edition-1-mix = a edição 1 não aceita corte, mistura nem técnica: peça a edição 2
recipe-edition-1-words = a edição 1 não aceita palavras: peça a edição 2
recipe-edition-1-formulas = a edição 1 não gera fórmulas: peça a edição 2
recipe-gentle-mix = um desafio muito fácil não aceita corte, mistura nem técnica
recipe-bad-cut = um corte vai de 1 a 99 por cento, com o menor valor primeiro
recipe-only-guesses = foram pedidas pistas que não são palpites, mas só palpites são permitidos
recipe-few-symbols = um código sem repetições exige pelo menos tantos símbolos quanto rodas
recipe-code-repeats = o código repete um símbolo, mas repetir não é permitido
recipe-gentle-is-easy = um desafio muito fácil não aceita dificuldade maior
recipe-gentle-needs-guesses = um desafio muito fácil precisa de palpites como pistas
recipe-try-wider = tente um corte mais amplo, ou outra mistura, técnica ou dificuldade
recipe-try-more-kinds = permita mais tipos de pista, como palpites
recipe-try-harder = peça menos rodas ou mais dificuldade
recipe-try-easier = com tão poucos códigos há pouco para raciocinar; acrescente uma roda ou peça menos
recipe-try-other-lock = tente outro número de rodas ou de símbolos
recipe-found-none =
    não foi encontrado nenhum { $wanted ->
        [gentle] desafio muito fácil
        [easy] desafio fácil e justo
        [medium] desafio médio e justo
        [hard] desafio difícil e justo
       *[any] desafio justo
    } para { $wheels } rodas com { $symbols }: { $advice }
set-runs-out =
    estes ajustes só dão { $made ->
        [1] { $made } desafio
       *[other] cerca de { $made } desafios diferentes
    }, não { $wanted }
set-unknown-sharing = uma série para a turma deve ser separate, same ou add
board-not-a-code = “{ $text }” não é um código de duas letras ou algarismos
board-grid-size = uma matriz tem de 1 a { $most } linhas e colunas, não { $size }
board-uneven-row =
    a linha { $row } tem { $found ->
        [1] { $found } código
       *[other] { $found } códigos
    }, mas a primeira tem { $columns }
board-daemon-count = um tabuleiro tem de 1 a { $most } sequências, não { $found }
board-daemon-length = a sequência { $daemon } tem { $found } códigos; deve ter de 1 a { $most }
board-buffer-size = um buffer tem de 1 a { $most } espaços, não { $found }
board-reward-count =
    há { $found ->
        [1] { $found } recompensa
       *[other] { $found } recompensas
    } para { $daemons ->
        [1] { $daemons } sequência
       *[other] { $daemons } sequências
    }
board-no-tier = os níveis vão de 1 a 6; não existe o { $found }
board-edition = não existe a edição { $number } do gerador de tabuleiros: a mais nova é a { $newest }
deal-small-grid = estas sequências exigem { $needed } jogadas, mas uma matriz { $rows }×{ $columns } permite { $allowed }
deal-small-buffer = estas sequências exigem um buffer de pelo menos { $needed }, não de { $found }
deal-many-daemons = duas sequências não podem começar igual, então seis códigos permitem 6, não { $found }
deal-found-none = não foi encontrado um tabuleiro justo com estes ajustes: tente menos sequências, ou mais longas
pick-after-end = o tabuleiro já terminou
pick-outside-grid = essa casa fica fora da matriz
pick-used = essa casa já foi usada
pick-off-row =
    { $row ->
        [1] escolha na linha de cima
       *[other] escolha na linha { $row }
    }
pick-off-column = escolha na coluna { $column }
terms-unknown-theme = os temas são plain, chest, tomb, lighthouse e vault
terms-bad-countdown = a contagem regressiva é de 1 a { $most } minutos, não de { $found }
bad-clue-needs-arrows = o tipo de pista “{ $kind }” precisa de um alfabeto de setas: ↑→↓←
recipe-no-walks = só há pistas sobre um caminho a partir da edição 3, e nunca pino a pino
