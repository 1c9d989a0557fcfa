### The names of packs, chapters and locks, and what a chapter is about.

pack-phrase =
    { $key ->
        [campaign] Campanha
        [the-garden] O jardim
        [each-clue-is-a-guess-and-how-close-it-came-cross-off-then-read-again] Cada pista é um palpite e o quanto ele chegou perto. Risque e leia de novo.
        [garden-gate] O portão
        [bike-shed] Bicicletário
        [biscuit-tin] Lata de biscoitos
        [the-classic] O clássico
        [potting-bench] Mesa de mudas
        [greenhouse] Estufa
        [beehive] Colmeia
        [the-door-in-the-wall] A porta no muro
        [the-bicycle-yard] O pátio das bicicletas
        [a-digit-cannot-be-both-in-place-and-misplaced-and-a-code-may-repeat-one] Um algarismo não pode estar no lugar certo e no errado ao mesmo tempo. E um código pode repeti-lo.
        [tricycle] Triciclo
        [paper-round] Os jornais
        [baker-s-bike] Bike do padeiro
        [tandem] Tandem
        [racer] De corrida
        [penny-farthing] Biciclo
        [unicycle] Monociclo
        [the-head-s-bicycle] A bicicleta da diretora
        [school-lockers] Armários da escola
        [when-nothing-follows-suppose-something-and-see-what-breaks-what-if-pencils-it-in] Quando nada se deduz, suponha algo e veja o que falha. O “E se…” anota a lápis.
        [bottom-row] Fileira de baixo
        [games-kit] Ginásio
        [lost-property] Achados e perdidos
        [science-block] Laboratório
        [art-room] Sala de artes
        [detention] Castigo
        [prefects-row] Os monitores
        [the-staff-room] Sala dos professores
        [the-diary] O diário
        [letters-now-count-what-two-guesses-have-right-compare-them-or-add-them-up] Agora, letras. Conte os acertos de dois palpites: compare ou some.
        [january] Janeiro
        [february] Fevereiro
        [april] Abril
        [june] Junho
        [august] Agosto
        [october] Outubro
        [november] Novembro
        [december] Dezembro
        [the-corner-shop] A venda da esquina
        [the-digits-add-up-take-away-what-you-know-and-see-what-can-make-the-rest] Os algarismos se somam. Tire o que você sabe e veja como completar o resto.
        [penny-tray] O troco
        [sweet-counter] Balcão de doces
        [cheese-counter] Balcão de queijos
        [stockroom] Estoque
        [weighing-scales] A balança
        [saturday-rush] Sábado cheio
        [stocktaking] Inventário
        [closing-time] Hora de fechar
        [the-secret-service] O serviço secreto
        [facts-from-informers-odd-or-even-in-or-out-how-many-different-put-two-together] Fatos de informantes: par ou ímpar, está ou não está, quantos diferentes. Ligue os pontos.
        [left-luggage] Guarda-volumes
        [the-courier] O mensageiro
        [dead-drop] Esconderijo
        [border-post] A fronteira
        [double-agent] Agente duplo
        [the-embassy] A embaixada
        [top-secret] Ultrassecreto
        [the-last-job] A última missão
        [the-funfair] O parque
        [colours-and-some-locks-with-no-clues-at-all-there-each-try-comes-back-as-one] Cores, e alguns cadeados sem pistas: neles, cada tentativa vira uma.
        [hook-a-duck] Pescaria
        [coconut-shy] Tiro ao coco
        [candyfloss] Algodão-doce
        [fortune-teller] A vidente
        [dodgems] Bate-bate
        [carousel] Carrossel
        [ghost-train] Trem fantasma
        [the-big-wheel] A roda-gigante
        [the-voyage] A viagem
        [digits-that-run-one-way-hem-each-other-in-so-do-neighbours-one-apart] Algarismos em ordem limitam uns aos outros. Os vizinhos, a 1 de distância, também.
        [ditty-box] Baú do marujo
        [galley-stores] Despensa
        [bosun-s-chest] Baú do mestre
        [chart-locker] Cartas náuticas
        [castaway] Náufragos
        [low-tide] Maré baixa
        [ten-paces-north] Dez passos ao norte
        [the-captain-s-chest] O baú do capitão
        [the-lighthouse] O farol
        [one-digit-is-tied-to-another-rule-out-one-and-its-partner-goes-too] Um algarismo está preso a outro. Descarte um, e o parceiro vai junto.
        [landing-stage] Ancoradouro
        [oil-store] O óleo
        [kitchen] Cozinha
        [nursery] O berço
        [gallery] Varanda
        [fog-signal] Nevoeiro
        [watch-room] Sala de vigia
        [the-lamp] A lâmpada
        [the-tomb] A tumba
        [no-guesses-at-all-start-from-the-fact-that-leaves-the-fewest-ways] Nenhum palpite. Comece pelo fato que deixa menos opções.
        [the-steps] A escadaria
        [antechamber] Antecâmara
        [hall-of-jars] Sala dos jarros
        [false-door] Porta falsa
        [snake-pit] Poço das cobras
        [scribe-s-room] Sala do escriba
        [sand-trap] Areia movediça
        [the-king-s-door] A porta do rei
        [the-clockmaker] O relojoeiro
        [arithmetic-list-the-few-ways-to-meet-a-clue-and-see-what-they-share] Aritmética. Liste as poucas formas de respeitar uma pista e veja o que têm em comum.
        [shop-window] Vitrine
        [workbench] Bancada
        [mainspring] Mola mestra
        [pendulum] Pêndulo
        [alarm] Alarme
        [chimes] Carrilhão
        [masterpiece] Obra-prima
        [midnight] Meia-noite
        [the-vault] O cofre
        [nothing-new-everything-you-know-all-at-once] Nada de novo. Tudo o que você sabe, de uma vez.
        [night-safe] Cofre noturno
        [the-grille] A grade
        [deposit-boxes] As gavetas
        [time-lock] Hora marcada
        [bullion-room] Sala do ouro
        [the-inner-door] A porta interna
        [the-last-but-one] O penúltimo
        [gran-s-lock] O da vovó
        [pin-by-pin] Pino a pino
        [first-clicks] Primeiros cliques
        [prove-one-thing-and-the-next-clue-turns-up] Prove uma coisa, e a próxima pista aparece.
        [first-click] Primeiro clique
        [side-gate] Portãozinho
        [coal-hole] Carvoeira
        [rabbit-hutch] Coelheira
        [apple-store] As maçãs
        [torn-both-ways] Entre dois fogos
        [if-one-clue-would-have-a-digit-in-place-and-another-would-not-it-is-out] Se uma pista põe um algarismo no lugar certo e outra nega, ele não está no código.
        [scooter] Patinete
        [go-kart] Kart
        [butcher-s-bike] Bike do açougue
        [sidecar] Sidecar
        [spot-the-difference] Jogo dos sete erros
        [two-guesses-that-are-nearly-alike-must-differ-in-their-counts-for-a-reason] Se dois palpites quase iguais têm acertos diferentes, há um motivo.
        [boot-room] Vestiário
        [music-cupboard] Armário de música
        [paint-store] As tintas
        [trophy-case] Os troféus
        [in-so-many-words] Com todas as letras
        [once-the-right-letters-fill-the-wheels-every-other-letter-is-out] Quando as letras certas enchem as rodas, todas as outras sobram.
        [recipe-book] Receitas
        [autograph-book] Autógrafos
        [address-book] Agenda
        [book-of-riddles] Livro de enigmas
        [small-change] Dinheiro miúdo
        [a-sum-says-little-until-a-few-pins-are-set-then-it-says-a-lot] Uma soma diz pouco até alguns pinos se fixarem. Aí diz muito.
        [honesty-box] Caixinha
        [tip-jar] Gorjetas
        [petty-cash] Os trocados
        [showing-colours] Em cores
        [with-only-six-colours-two-guesses-always-overlap-count-what-they-share] Com só seis cores, dois palpites sempre têm algo em comum. Conte o quê.
        [hoopla] Argolas
        [helter-skelter] Tobogã
        [swing-boats] Barco viking
        [steam-organ] Realejo
        [just-suppose] Faz de conta
        [when-nothing-follows-try-a-digit-in-what-if-and-see-which-clue-it-breaks] Quando nada se deduz, teste um algarismo no “E se…” e veja que pista ele contradiz.
        [false-bottom] Fundo falso
        [sealed-orders] Carta lacrada
        [higher-and-lower] Maior e menor
        [one-digit-hems-in-another-ask-how-high-or-low-each-can-be] Um algarismo limita outro. Pense até onde cada um pode subir ou descer.
        [tide-gauge] Marégrafo
        [spiral-stair] Escada caracol
        [signal-locker] As bandeiras
        [lamp-gallery] Varanda do farol
        [wheels-within-wheels] Engrenagens
        [arguments-take-a-few-lines-now-pencil-in-what-you-cannot-pin-yet] Agora o raciocínio leva algumas linhas. Anote a lápis o que ainda não dá para fixar.
        [egg-timer] Cronômetro
        [metronome] Metrônomo
        [music-box] Caixa de música
        [orrery] Planetário
        [the-last-pins] Os últimos pinos
        [every-idea-so-far-and-no-two-pins-alike] Todas as ideias até aqui, e nenhum pino igual ao outro.
        [deed-box] Escrituras
        [the-password] A senha
        [bullion-cage] Jaula do ouro
        [the-final-click] O último clique
        [the-night-train] O trem noturno
        [the-dining-car] O vagão-restaurante
        [the-stewards-lock-everything-with-the-four-suits-four-wheels-so-expect-repeats] Os garçons trancam tudo com os quatro naipes. São quatro rodas: espere repetições.
        [cutlery-drawer] Os talheres
        [tea-caddy] Lata de chá
        [card-table] Mesa de jogo
        [wine-rack] Adega
        [cigar-case] Os charutos
        [steward-s-purse] Bolsa do garçom
        [the-mail-van] O vagão postal
        [five-dice-to-a-lock-and-each-shows-1-to-6] Cinco dados por cadeado, e cada um vai de 1 a 6.
        [parcel-cage] Encomendas
        [hatbox] Chapeleira
        [guard-s-locker] Armário do guarda
        [steamer-trunk] Baú de viagem
        [diplomatic-bag] Mala diplomática
        [the-payroll] Os salários
        [the-first-collection] A primeira coleção
        [first-turns] Primeiras voltas
        [each-clue-is-a-guess-and-how-close-it-came] Cada pista é um palpite e o quanto ele chegou perto.
        [letterbox] Caixa de correio
        [toy-chest] Baú de brinquedos
        [tool-shed] As ferramentas
        [attic-hatch] O sótão
        [seeing-double] Vendo em dobro
        [a-digit-can-be-in-the-code-more-than-once] Um algarismo pode aparecer mais de uma vez no código.
        [echo] Eco
        [bookends] Par de vasos
        [twin-beds] Beliche
        [carbon-copy] Papel-carbono
        [mirror-hall] Sala de espelhos
        [encore] Bis
        [doppelganger] O sósia
        [two-at-once] De duas em duas
        [no-single-clue-gets-you-there-hold-two-side-by-side] Nenhuma pista basta sozinha. Ponha duas lado a lado.
        [handshake] Aperto de mão
        [seesaw] Gangorra
        [duet] Dueto
        [crossroads] Encruzilhada
        [pincers] Alicate
        [dovetail] Encaixe
        [tug-of-war] Cabo de guerra
        [crossfire] Fogo cruzado
        [the-guest-list] A lista de convidados
        [some-clues-say-outright-that-a-digit-is-in-or-out] Algumas pistas dizem sem rodeios se um algarismo está ou não no código.
        [doorbell] Campainha
        [cloakroom] Chapelaria
        [name-tag] Crachá
        [plus-one] Acompanhante
        [velvet-rope] Área VIP
        [side-door] Porta lateral
        [gatecrasher] O penetra
        [last-orders] Fim de festa
        [the-counting-house] A tesouraria
        [the-digits-add-up-to-a-total] Os algarismos somam um total.
        [piggy-bank] Cofrinho
        [loose-change] Moedinhas
        [abacus] Ábaco
        [till-drawer] Gaveta do caixa
        [ledger] Livro-caixa
        [strongbox] Caixa-forte
        [the-audit] A auditoria
        [a-fourth-wheel] A quarta roda
        [ten-thousand-codes-and-the-same-way-in] Dez mil códigos, e o mesmo método.
        [glovebox] Porta-luvas
        [roof-rack] Bagageiro
        [spare-tyre] Estepe
        [toll-booth] Pedágio
        [tow-truck] Guincho
        [lorry-park] Os caminhões
        [pit-lane] Nos boxes
        [armoured-car] Carro-forte
        [odds-and-evens] Par ou ímpar
        [which-are-there-more-of-remember-that-0-is-even] Há mais pares ou mais ímpares? Lembre que 0 é par.
        [odd-sock] Meia sem par
        [even-keel] De par em par
        [coin-toss] Cara ou coroa
        [odd-job] Tarefa ímpar
        [break-even] Empate
        [long-odds] Páreo duro
        [evensong] Par de dança
        [odd-one-out] Sem par
        [letters] Letras
        [the-wheels-carry-a-to-f-in-place-of-digits] As rodas têm letras de A a F em vez de algarismos.
        [postcard] Cartão-postal
        [pencil-case] Estojo
        [diary] Diário secreto
        [wax-seal] Lacre de cera
        [telegram] Telegrama
        [card-index] Fichário
        [dead-letter] Carta extraviada
        [cipher-desk] Mensagem cifrada
        [the-staircase] A escada
        [one-clue-says-which-way-the-digits-run-they-may-also-stay-level] Uma pista diz se os algarismos sobem ou descem. Eles também podem ficar iguais.
        [doorstep] Soleira
        [stile] O degrau
        [stepladder] Escadinha
        [cellar-steps] Escada do porão
        [fire-escape] Saída de incêndio
        [funicular] Bondinho
        [bell-tower] Torre do sino
        [summit-hut] Abrigo no pico
        [compass-points] Pontos cardeais
        [a-lock-of-arrows-up-right-down-and-left] Um cadeado de setas: para cima, para a direita, para baixo e para a esquerda.
        [signpost] A placa
        [weathervane] Cata-vento
        [roundabout] Rotatória
        [hedge-maze] Labirinto
        [sea-chest] Arca de bordo
        [chart-room] Sala de mapas
        [lighthouse] O farol
        [true-north] Rumo ao norte
        [family-ties] Laços de família
        [one-digit-is-tied-to-another-twice-it-three-more-the-same] Um algarismo está preso a outro: o dobro, três a mais ou igual.
        [little-sister] Irmã caçula
        [big-brother] Irmão mais velho
        [next-of-kin] Parente próximo
        [second-cousin] Primo distante
        [in-laws] Os sogros
        [family-album] Álbum de família
        [heirloom] A relíquia
        [the-will] O testamento
        [the-collector] O colecionador
        [you-are-told-how-many-different-digits-there-are] Você sabe quantos algarismos diferentes há.
        [marbles] Bolas de gude
        [sticker-book] Figurinhas
        [button-box] Caixa de botões
        [stamp-album] Álbum de selos
        [coin-tray] Moedas antigas
        [fossil-drawer] Os fósseis
        [curio-cabinet] Curiosidades
        [one-of-a-kind] Peça única
        [prime-suspects] Primos suspeitos
        [you-learn-what-sort-of-number-the-sum-is-but-not-which] Você sabe que tipo de número é a soma, mas não qual.
        [tip-off] A denúncia
        [footprint] A pegada
        [alibi] O álibi
        [line-up] Os suspeitos
        [red-herring] Pista falsa
        [evidence-room] Sala de provas
        [cold-case] Caso arquivado
        [confession] A confissão
        [good-neighbours] Boa vizinhança
        [count-the-digits-that-sit-beside-one-just-one-higher-or-lower] Conte os algarismos que estão ao lado de outro uma unidade maior ou menor.
        [next-door] A casa ao lado
        [picket-fence] A cerca
        [spare-key] Chave reserva
        [party-wall] Parede-meia
        [allotment] A horta
        [cul-de-sac] Rua sem saída
        [net-curtains] Atrás da cortina
        [night-watch] Ronda noturna
        [the-fifth-wheel] A quinta roda
        [a-hundred-thousand-codes-your-notes-will-earn-their-keep] Cem mil códigos. Aqui suas notas valem ouro.
        [high-five] Toca aqui
        [starfish] Estrela-do-mar
        [quintet] Quinteto
        [five-a-side] Futsal
        [fiver] Nota de cinco
        [five-bells] Cinco badaladas
        [fifth-floor] Quinto andar
        [pentagon] Pentágono
        [master-locks] Cadeados de mestre
        [somewhere-you-must-hold-three-clues-in-mind-at-once] Em algum momento você terá de juntar três pistas de uma vez.
        [deadbolt] O ferrolho
        [portcullis] Grade do castelo
        [oubliette] A masmorra
        [crown-jewels] Joias da coroa
        [skeleton-key] Chave mestra
       *[other] { $text }
    }
