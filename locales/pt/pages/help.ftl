### Hints and notes on the lock page.

help-title = Dica
help-about = A dica é uma pergunta que aponta o próximo passo. Se ainda assim não sair, ela pode explicar, linha por linha.
help-about-star = A dica é uma pergunta que aponta o próximo passo. Não custa pontos, mas a terceira estrela é de quem não pede nenhuma.
help-about-unscored = A dica é uma pergunta que aponta o próximo passo ou a próxima tentativa. Jogo com dicas não vale recorde.
help-spelled = Suas notas formam { $code }. Só falta abrir o cadeado.
help-only-a-try = Não dá para deduzir mais nada sem outra tentativa.
help-answered = ✓ Isso mesmo!
help-ask =
    { $count ->
        [0] Pedir uma pergunta
       *[other] Outra pergunta
    }
help-suppose = Testar “E se…”
help-explain =
    { $cost ->
        [0] Explicar (grátis)
       *[other] Explicar (−{ $cost })
    }
help-stop = Entendi
help-note = Anotar
help-to-lock = Ao cadeado
help-solution = Solução
help-give-up =
    { $cost ->
        [0] Desistir e ver o código?
       *[other] Desistir e ver o código? Este cadeado não dará pontos.
    }
help-show-solution =
    { $cost ->
        [0] Mostrar
       *[other] Mostrar (−{ $cost })
    }
help-cancel = Cancelar
notes-cross-off-obvious = Riscar o óbvio
notes-cross-off = Riscar
notes-jotting = Uma linha de rascunho
notes-jotting-example = Anote: 3×8, 4×6
notes-place = { $symbol } fica na { clue-ordinal } roda?
notes-in-place = No lugar
notes-not-here = Aqui não
notes-standing =
    { $standing ->
        [met] Suas notas a respeitam
        [broken] Suas notas a contradizem
       *[open] Suas notas a deixam em aberto
    }
open-untouched = Gire as rodas antes: um erro custa metade dos pontos. Ou aperte Abrir de novo.
open-untouched-live = Gire as rodas antes: toda tentativa conta. Ou aperte Abrir de novo.
rules-not-here = Segure, ou clique com o botão direito, e escolha “Aqui não”: não fica nesta roda.
rules-in-place = Ou escolha “No lugar”: fica nesta roda.
rules-cross-off = Abaixo das Notas, “Riscar” poupa trabalho: risca o que uma só pista descarta de cara. Ctrl+Z desfaz e Ctrl+Y refaz; no Mac, ⌘Z e ⇧⌘Z.
rules-points = Cada código errado diferente corta os pontos do cadeado pela metade. A pergunta de uma dica custa só a terceira estrela; a explicação, um décimo dos pontos. Vale a primeira vez que você abre.
