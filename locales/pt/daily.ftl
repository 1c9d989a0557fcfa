### The daily puzzles.

date-short = { date-weekday }, { $day } { date-month }
date-weekday =
    { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
date-month =
    { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
daily-number = N.º { $number }
daily-numbered = Diário n.º { $number }
daily-dated = Diário, { $date }
daily-solved = ✓ { count-points }
daily-missed = Não deu
twist-name =
    { $twist ->
        [warm-up] Largada
        [letters] Letras
        [words] Palavras em inglês
        [live] Ao vivo
        [arithmetic] Aritmética
        [no-guesses] Só fatos
        [colours] Cores
        [mixed-bag] De tudo
       *[master-lock] Mestre
    }
twist-about =
    { $twist ->
        [warm-up] Três rodas, para começar a semana com calma.
        [letters] As rodas têm letras de A a H em vez de algarismos.
        [live] Você começa sem pistas: cada tentativa vira uma.
        [arithmetic] Algumas pistas de hoje são contas a fazer.
        [no-guesses] Nenhum palpite entre as pistas: só fatos sobre o código.
        [mixed-bag] Palpites e fatos, e será preciso combiná-los.
       *[master-lock] O mais difícil da semana. Pegue um lápis.
    }
twist-about-pins =
    { $twist ->
        [words] O código também é uma palavra em inglês, mas intuição não fixa pino. Prove algo e fixe abaixo.
        [arithmetic] Algumas pistas são contas. Prove algo e fixe abaixo para revelar a próxima.
        [mixed-bag] Você vai precisar juntar palpites e fatos. Prove algo e fixe abaixo.
       *[other] { pins-start }
    }
