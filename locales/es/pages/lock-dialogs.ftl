### The dialogs of the lock page.

map-title = Todos los candados
map-show = Mostrar
map-locks = Candados
map-finds = Hallazgos
map-daily = Diario
map-endless = Sin fin
map-live = En vivo
map-new = Nuevo
map-master = Maestro
map-some-of = { $some } de { $all }
map-difficulty =
    { $difficulty ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[live] en vivo
    }
map-state =
    { $state ->
        [tried] probado
        [shown] revelado
       *[new] nuevo
    }
map-tally-score = puntos
map-tally-locks = candados
map-tally-endless = sin fin
map-tally-links = de enlaces
live-menu-about = Las pistas las pones tú: cada intento vuelve con sus marcas. Encuentra el código en el menor número de intentos.
live-menu-play = Jugar
live-menu-secret = Crear un código para un amigo
live-menu-send = Enviar
live-menu-delete = Borrar
live-misfit = Un intento que las pistas ya descartan
live-misfit-passes = Permitirlo
live-misfit-warns = Avisarme
live-misfit-refused = Estricto: no vale
live-misfit-setting = En vivo, si las pistas ya descartan un intento
review-title = Repaso
review-key = La destreza es cuánto prometía tu intento frente al mejor. La suerte, con qué frecuencia otro código te habría dejado más por descartar.
review-narrowed =
    { $after ->
        [0] 1 de { $before }
        [one] { $before } → { $after } código
       *[other] { $before } → { $after } códigos
    }
review-skill = Destreza
review-luck = Suerte
overview-title = Resumen
overview-dwindle = Cuántos códigos van quedando
overview-steps = Paso a paso
overview-after =
    { $clue ->
        [0] al inicio
       *[other] tras la pista { $clue }
    }
