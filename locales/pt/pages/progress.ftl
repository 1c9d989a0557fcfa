### The progress page.

progress-best-streak = Recorde: { $count }
progress-best-run = Recorde: { $score }
progress-level = Nível
progress-difficulty = { CAPITAL(under-way-difficulty) }
progress-flawless = Perfeitos
progress-some-of = { $some } de { $all }
progress-in-a-row = Seguidos
progress-best-time = Melhor tempo
progress-last-ten = Últimos 10
progress-stars = Estrelas: { $stars }
progress-flawless-means = Um cadeado perfeito é aberto sem dicas nem erros.
progress-techniques = Técnicas vistas: { $some } de { $all }
progress-name = Nome
progress-score = Pontos
progress-locks = Abertos
progress-tier = Nível
progress-streak = Dias
progress-you = Você
progress-remove-friend = Remover { $name }
progress-friend-removed = { $name } saiu da tabela.
calendar-game =
    { $page ->
        [lock] Cadeado
       *[breach] Tabuleiro
    }
calendar-unplayed = não jogado
calendar-begun = começado
calendar-missed = perdido, { count-points }
calendar-solved = resolvido, { count-points }
calendar-late = resolvido com atraso, { count-points }
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-rule = Resolva o cadeado (●) ou o tabuleiro (■) para somar dias seguidos. Dá para jogar dias passados, mas só conta o desafio começado no próprio dia.
backup-copy-all = Copie tudo isto
backup-copied = Copiado. No outro aparelho, cole em Importar.
backup-export = Exportar
backup-holds = Seus resultados, jogos, caças ao tesouro e amigos, e tudo o que você criou.
backup-save-file = Salvar arquivo
backup-copy = Copiar o texto
backup-import = Importar
backup-adds = Os dados se juntam aos que já estão aqui, sem tirar nada.
backup-choose = Escolher arquivo
backup-paste = Ou cole os dados que você copiou
backup-keep = Manter
backup-reset = Zerar seu progresso?
backup-reset-means = Todos os cadeados abertos, recordes, dias seguidos, caças ao tesouro e jogos em andamento neste aparelho serão apagados. Ficam os amigos, os ajustes e o que você criou.
backup-export-first = Exportar antes
backup-erase = Apagar tudo
backup-too-large = “{ $name }” é grande demais para ser uma cópia do Picklock
backup-file = “{ $name }”
backup-pasted = Isso
backup-newer = { $what } vem de um Picklock mais novo: atualize e depois importe. Nada foi alterado
backup-damaged = { $what } não é uma cópia do Picklock, ou está cortado ou alterado. Nada mudou aqui
