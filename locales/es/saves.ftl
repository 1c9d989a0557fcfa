### Saves, and moving them to another device.

save-blocked = Este navegador no deja guardar a Picklock. Puedes seguir jugando, pero no se guardará nada.
save-newer-left = Tus datos son de un Picklock más reciente. Quedan como están, así que lo que juegues ahora no se guarda.
save-damaged-set-aside = No se pudieron abrir unos datos dañados. Se han apartado, no borrado.
save-damaged-left = No se pudieron abrir unos datos dañados. Quedan como están, así que no se guarda nada.
game-moved-on = esa partida ha avanzado en otra pestaña
import-no-room = no se importó nada, porque el almacenamiento del navegador está lleno o bloqueado. Conserva la copia
import-bettered = Importado. Han mejorado algunos récords o resultados.
import-nothing-new = Importado, pero no había nada nuevo para este dispositivo.
import-left-out =
    { $count ->
        [one] Se omitió { $count } partida guardada que no se abre.
       *[other] Se omitieron { $count } partidas guardadas que no se abren.
    }
import-brought = Importado. Novedades en este dispositivo: { $things }.
import-opened-locks =
    { $count ->
        [one] { $count } candado abierto
       *[other] { $count } candados abiertos
    }
import-dailies =
    { $count ->
        [one] { $count } reto diario
       *[other] { $count } retos diarios
    }
import-friends =
    { $count ->
        [one] { $count } amigo
       *[other] { $count } amigos
    }
import-live-games =
    { $count ->
        [one] { $count } partida en vivo
       *[other] { $count } partidas en vivo
    }
import-heists =
    { $count ->
        [one] { $count } golpe
       *[other] { $count } golpes
    }
import-games-under-way =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
import-hunts =
    { $count ->
        [one] { $count } búsqueda del tesoro
       *[other] { $count } búsquedas del tesoro
    }
import-printed-sets =
    { $count ->
        [one] { $count } serie impresa
       *[other] { $count } series impresas
    }
import-forms =
    { $count ->
        [one] { $count } formulario de Crear
       *[other] { $count } formularios de Crear
    }
