### Saves, and moving them to another device.

save-blocked = Este navegador não deixa o Picklock salvar. Você pode continuar jogando, mas nada fica guardado.
save-newer-left = Seus dados são de um Picklock mais novo. Eles ficam como estão, então o que você jogar agora não será salvo.
save-damaged-set-aside = Não foi possível abrir dados danificados. Eles foram postos de lado, não apagados.
save-damaged-left = Não foi possível abrir dados danificados. Eles ficam como estão, então nada será salvo.
game-moved-on = esse jogo avançou em outra aba
import-no-room = nada foi importado, pois o armazenamento do navegador está cheio ou bloqueado. Guarde a cópia
import-bettered = Importado. Alguns recordes ou resultados melhoraram.
import-nothing-new = Importado, mas nada era novo neste aparelho.
import-left-out =
    { $count ->
        [1] Ficou de fora { $count } jogo salvo que não abre.
       *[other] Ficaram de fora { $count } jogos salvos que não abrem.
    }
import-brought = Importado. Novidades neste aparelho: { $things }.
import-opened-locks =
    { $count ->
        [1] { $count } cadeado aberto
       *[other] { $count } cadeados abertos
    }
import-dailies =
    { $count ->
        [1] { $count } desafio diário
       *[other] { $count } desafios diários
    }
import-friends =
    { $count ->
        [1] { $count } amigo
       *[other] { $count } amigos
    }
import-live-games =
    { $count ->
        [1] { $count } jogo ao vivo
       *[other] { $count } jogos ao vivo
    }
import-heists =
    { $count ->
        [1] { $count } assalto
       *[other] { $count } assaltos
    }
import-games-under-way =
    { $count ->
        [1] { $count } jogo em andamento
       *[other] { $count } jogos em andamento
    }
import-hunts =
    { $count ->
        [1] { $count } caça ao tesouro
       *[other] { $count } caças ao tesouro
    }
import-printed-sets =
    { $count ->
        [1] { $count } série impressa
       *[other] { $count } séries impressas
    }
import-forms =
    { $count ->
        [1] { $count } formulário em Criar
       *[other] { $count } formulários em Criar
    }
