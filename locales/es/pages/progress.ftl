### The progress page.

progress-best-streak = Récord: { $count }
progress-best-run = Récord: { $score }
progress-level = Nivel
progress-difficulty = { CAPITAL(under-way-difficulty) }
progress-flawless = Perfectos
progress-some-of = { $some } de { $all }
progress-in-a-row = Seguidos
progress-best-time = Mejor tiempo
progress-last-ten = Últimos 10
progress-stars = Estrellas: { $stars }
progress-flawless-means = Un candado perfecto se abre sin ayudas ni fallos.
progress-techniques = Técnicas vistas: { $some } de { $all }
progress-name = Nombre
progress-score = Puntos
progress-locks = Candados
progress-tier = Nivel
progress-streak = Racha
progress-you = Tú
progress-remove-friend = Quitar a { $name }
progress-friend-removed = Se quitó a { $name }.
calendar-game =
    { $page ->
        [lock] Candado
       *[breach] Tablero
    }
calendar-unplayed = sin jugar
calendar-begun = empezado
calendar-missed = fallado, { count-points }
calendar-solved = resuelto, { count-points }
calendar-late = resuelto tarde, { count-points }
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-rule = Resuelve el candado (●) o el tablero (■) para mantener la racha. Puedes jugar días pasados, pero para la racha solo cuenta un reto empezado en su día.
backup-copy-all = Copia todo esto
backup-copied = Copiado. En el otro dispositivo, pégalo en Importar.
backup-export = Exportar
backup-holds = Tus resultados, partidas, búsquedas del tesoro y amigos, y todo lo que has creado.
backup-save-file = Guardar archivo
backup-copy = Copiar el texto
backup-import = Importar
backup-adds = Se añade a lo que ya hay, sin quitar nada.
backup-choose = Elegir archivo
backup-paste = O pega los datos que copiaste
backup-keep = Conservar
backup-reset = ¿Borrar tu progreso?
backup-reset-means = Se borrarán de este dispositivo todos los candados abiertos, récords, rachas, búsquedas del tesoro y partidas en curso. Se conservan los amigos, los ajustes y lo que has creado.
backup-export-first = Exportar antes
backup-erase = Borrarlo todo
backup-too-large = «{ $name }» es demasiado grande para ser una copia de Picklock
backup-file = «{ $name }»
backup-pasted = Eso
backup-newer = { $what } viene de un Picklock más reciente: actualiza y luego impórtalo. No se cambió nada
backup-damaged = { $what } no es una copia de Picklock, o está cortado o alterado. No se cambió nada
