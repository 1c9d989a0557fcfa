### Playing a board.

coach-first-pick = Elige seguidos los códigos de una secuencia. Empieza en la fila de arriba.
coach-first-pick-ringed = Elige seguidos los códigos de una secuencia y se cargará. Empieza en el círculo.
coach-second-pick = Ahora se ilumina su columna. La siguiente jugada sale de ahí.
coach-third-pick = Y ahora, la fila de esa casilla. Sigue así: fila, columna, fila…
coach-finish =
    { $count ->
        [one] Completa la última secuencia antes de llenar el búfer.
       *[other] Carga { $count } secuencias más antes de llenar el búfer.
    }
coach-finish-untimed = { coach-finish } Más adelante puede haber reloj.
coach-no-win-left = Así ya no se gana. Deshaz y busca otra ruta.
coach-off-the-trail = Te has desviado, pero sigue. Alterna: fila, columna, fila…
coach-clock-waits = El reloj arranca con tu primera jugada.
coach-heist-take-all = Aquí puedes llevarte los tres.
coach-heist-choose = No puedes llevártelo todo. Planea y elige.
plan-uploads-all = Este plan las carga todas.
plan-ends-with = Este plan termina con { $uploads } de { $all }.
plan-so-far =
    { $count ->
        [one] Plan: { $uploads } de { $all }, con { $count } hueco libre.
       *[other] Plan: { $uploads } de { $all }, con { $count } huecos libres.
    }
