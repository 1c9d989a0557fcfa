### The names of packs, chapters and locks, and what a chapter is about.

pack-phrase =
    { $key ->
        [campaign] Campaña
        [the-garden] El jardín
        [each-clue-is-a-guess-and-how-close-it-came-cross-off-then-read-again] Cada pista es un intento y lo cerca que estuvo. Tacha y vuelve a leer.
        [garden-gate] La verja
        [bike-shed] El cobertizo
        [biscuit-tin] Lata de galletas
        [the-classic] El clásico
        [potting-bench] Mesa de macetas
        [greenhouse] Invernadero
        [beehive] Colmena
        [the-door-in-the-wall] La puerta del muro
        [the-bicycle-yard] El patio de las bicis
        [a-digit-cannot-be-both-in-place-and-misplaced-and-a-code-may-repeat-one] Una cifra no puede estar a la vez en su lugar y fuera de lugar. Y un código puede repetirla.
        [tricycle] Triciclo
        [paper-round] El reparto
        [baker-s-bike] Bici del panadero
        [tandem] Tándem
        [racer] Bici de carreras
        [penny-farthing] Velocípedo
        [unicycle] Monociclo
        [the-head-s-bicycle] La bici de la directora
        [school-lockers] Los casilleros
        [when-nothing-follows-suppose-something-and-see-what-breaks-what-if-pencils-it-in] Si no se deduce nada, supón algo y mira qué falla. «¿Y si…?» lo apunta a lápiz.
        [bottom-row] Fila de abajo
        [games-kit] Gimnasio
        [lost-property] Objetos perdidos
        [science-block] Laboratorio
        [art-room] Aula de arte
        [detention] Castigo
        [prefects-row] Los delegados
        [the-staff-room] Sala de profesores
        [the-diary] El diario
        [letters-now-count-what-two-guesses-have-right-compare-them-or-add-them-up] Ahora, letras. Cuenta los aciertos de dos intentos: compáralos o súmalos.
        [january] Enero
        [february] Febrero
        [april] Abril
        [june] Junio
        [august] Agosto
        [october] Octubre
        [november] Noviembre
        [december] Diciembre
        [the-corner-shop] La tienda
        [the-digits-add-up-take-away-what-you-know-and-see-what-can-make-the-rest] Las cifras se suman. Resta lo que sabes y mira cómo completar el resto.
        [penny-tray] El cambio
        [sweet-counter] Los dulces
        [cheese-counter] Los quesos
        [stockroom] Trastienda
        [weighing-scales] La balanza
        [saturday-rush] Sábado de locos
        [stocktaking] Inventario
        [closing-time] Hora de cerrar
        [the-secret-service] El servicio secreto
        [facts-from-informers-odd-or-even-in-or-out-how-many-different-put-two-together] Datos de confidentes: par o impar, está o no está, cuántas diferentes. Ata cabos.
        [left-luggage] Consigna
        [the-courier] El mensajero
        [dead-drop] Buzón secreto
        [border-post] La frontera
        [double-agent] Agente doble
        [the-embassy] La embajada
        [top-secret] Alto secreto
        [the-last-job] La última misión
        [the-funfair] La feria
        [colours-and-some-locks-with-no-clues-at-all-there-each-try-comes-back-as-one] Colores, y algunos candados sin pistas: en ellos, cada intento se convierte en una.
        [hook-a-duck] Pesca de patos
        [coconut-shy] Tiro al coco
        [candyfloss] Algodón dulce
        [fortune-teller] La adivina
        [dodgems] Autos de choque
        [carousel] Carrusel
        [ghost-train] Tren fantasma
        [the-big-wheel] La noria
        [the-voyage] La travesía
        [digits-that-run-one-way-hem-each-other-in-so-do-neighbours-one-apart] Las cifras que van en orden se limitan entre sí. También las vecinas, a 1 de distancia.
        [ditty-box] El petate
        [galley-stores] La despensa
        [bosun-s-chest] Baúl de a bordo
        [chart-locker] Cartas náuticas
        [castaway] Náufragos
        [low-tide] Marea baja
        [ten-paces-north] Diez pasos al norte
        [the-captain-s-chest] El cofre del capitán
        [the-lighthouse] El faro
        [one-digit-is-tied-to-another-rule-out-one-and-its-partner-goes-too] Una cifra va atada a otra. Descarta una y caerá también su pareja.
        [landing-stage] Embarcadero
        [oil-store] El aceite
        [kitchen] Cocina
        [nursery] La cuna
        [gallery] Galería
        [fog-signal] Señal de niebla
        [watch-room] Sala de guardia
        [the-lamp] La lámpara
        [the-tomb] La tumba
        [no-guesses-at-all-start-from-the-fact-that-leaves-the-fewest-ways] Ni un solo intento. Empieza por el dato que deje menos opciones.
        [the-steps] La escalinata
        [antechamber] Antecámara
        [hall-of-jars] Sala de vasijas
        [false-door] Puerta falsa
        [snake-pit] Foso de víboras
        [scribe-s-room] Sala del escriba
        [sand-trap] Trampa de arena
        [the-king-s-door] La puerta del rey
        [the-clockmaker] El relojero
        [arithmetic-list-the-few-ways-to-meet-a-clue-and-see-what-they-share] Aritmética. Apunta las pocas formas de cumplir una pista y mira qué comparten.
        [shop-window] Escaparate
        [workbench] Mesa de trabajo
        [mainspring] Muelle real
        [pendulum] Péndulo
        [alarm] Alarma
        [chimes] Carillón
        [masterpiece] Obra maestra
        [midnight] Medianoche
        [the-vault] La bóveda
        [nothing-new-everything-you-know-all-at-once] Nada nuevo. Todo lo que sabes, a la vez.
        [night-safe] Buzón nocturno
        [the-grille] La reja
        [deposit-boxes] Cajas de depósito
        [time-lock] Con retardo
        [bullion-room] Sala del oro
        [the-inner-door] La puerta interior
        [the-last-but-one] El penúltimo
        [gran-s-lock] El de la abuela
        [pin-by-pin] Perno a perno
        [first-clicks] Primeros clics
        [prove-one-thing-and-the-next-clue-turns-up] Demuestra algo y se destapará la siguiente pista.
        [first-click] Primer clic
        [side-gate] La portezuela
        [coal-hole] Carbonera
        [rabbit-hutch] Conejera
        [apple-store] Las manzanas
        [torn-both-ways] Entre dos aguas
        [if-one-clue-would-have-a-digit-in-place-and-another-would-not-it-is-out] Si una pista pone una cifra en su lugar y otra lo niega, esa cifra no está.
        [scooter] Patinete
        [go-kart] Kart
        [butcher-s-bike] Bici del carnicero
        [sidecar] Sidecar
        [spot-the-difference] Busca las diferencias
        [two-guesses-that-are-nearly-alike-must-differ-in-their-counts-for-a-reason] Si dos intentos casi iguales tienen distintos aciertos, por algo será.
        [boot-room] Vestuario
        [music-cupboard] Armario de música
        [paint-store] Las pinturas
        [trophy-case] Los trofeos
        [in-so-many-words] Con todas las letras
        [once-the-right-letters-fill-the-wheels-every-other-letter-is-out] Cuando las letras correctas llenan las ruedas, todas las demás sobran.
        [recipe-book] Recetario
        [autograph-book] Autógrafos
        [address-book] Agenda
        [book-of-riddles] Libro de acertijos
        [small-change] Dinero suelto
        [a-sum-says-little-until-a-few-pins-are-set-then-it-says-a-lot] Una suma dice poco hasta que fijas algunos pernos. Luego dice mucho.
        [honesty-box] La voluntad
        [tip-jar] Propinas
        [petty-cash] Caja chica
        [showing-colours] A todo color
        [with-only-six-colours-two-guesses-always-overlap-count-what-they-share] Con solo seis colores, dos intentos siempre coinciden en algo. Cuenta lo que comparten.
        [hoopla] Los aros
        [helter-skelter] Tobogán
        [swing-boats] Las barcas
        [steam-organ] Organillo
        [just-suppose] Es un suponer
        [when-nothing-follows-try-a-digit-in-what-if-and-see-which-clue-it-breaks] Si no se deduce nada, prueba una cifra en «¿Y si…?» y mira qué pista contradice.
        [false-bottom] Doble fondo
        [sealed-orders] Sobre lacrado
        [higher-and-lower] Mayor y menor
        [one-digit-hems-in-another-ask-how-high-or-low-each-can-be] Una cifra limita a otra. Piensa hasta dónde puede subir o bajar cada una.
        [tide-gauge] Mareógrafo
        [spiral-stair] De caracol
        [signal-locker] Las banderas
        [lamp-gallery] Balcón del faro
        [wheels-within-wheels] Engranajes
        [arguments-take-a-few-lines-now-pencil-in-what-you-cannot-pin-yet] Ahora se razona en varias líneas. Apunta a lápiz lo que aún no puedas fijar.
        [egg-timer] Minutero
        [metronome] Metrónomo
        [music-box] Caja de música
        [orrery] Planetario
        [the-last-pins] Los últimos pernos
        [every-idea-so-far-and-no-two-pins-alike] Todas las ideas hasta ahora, y ningún perno igual a otro.
        [deed-box] Escrituras
        [the-password] La contraseña
        [bullion-cage] Jaula del oro
        [the-final-click] El último clic
        [the-night-train] El tren nocturno
        [the-dining-car] El vagón comedor
        [the-stewards-lock-everything-with-the-four-suits-four-wheels-so-expect-repeats] Los camareros lo cierran todo con los cuatro palos. Cuatro ruedas: habrá repetidos.
        [cutlery-drawer] Los cubiertos
        [tea-caddy] Lata de té
        [card-table] Mesa de juego
        [wine-rack] Botellero
        [cigar-case] Caja de puros
        [steward-s-purse] Bolsa del camarero
        [the-mail-van] El vagón correo
        [five-dice-to-a-lock-and-each-shows-1-to-6] Cinco dados por candado, y cada uno va del 1 al 6.
        [parcel-cage] Paquetería
        [hatbox] Sombrerera
        [guard-s-locker] Armario del revisor
        [steamer-trunk] Baúl de viaje
        [diplomatic-bag] Valija diplomática
        [the-payroll] La nómina
        [the-first-collection] La primera colección
        [first-turns] Primeras vueltas
        [each-clue-is-a-guess-and-how-close-it-came] Cada pista es un intento y lo cerca que estuvo.
        [letterbox] El buzón
        [toy-chest] Baúl de juguetes
        [tool-shed] Las herramientas
        [attic-hatch] El desván
        [seeing-double] Ver doble
        [a-digit-can-be-in-the-code-more-than-once] Una cifra puede aparecer más de una vez en el código.
        [echo] Eco
        [bookends] Sujetalibros
        [twin-beds] Camas gemelas
        [carbon-copy] Papel carbón
        [mirror-hall] Sala de espejos
        [encore] ¡Otra, otra!
        [doppelganger] El doble
        [two-at-once] De dos en dos
        [no-single-clue-gets-you-there-hold-two-side-by-side] Ninguna pista basta por sí sola. Compáralas de dos en dos.
        [handshake] Apretón de manos
        [seesaw] Subibaja
        [duet] Dúo
        [crossroads] Encrucijada
        [pincers] Tenazas
        [dovetail] Ensamble
        [tug-of-war] Tira y afloja
        [crossfire] Fuego cruzado
        [the-guest-list] La lista de invitados
        [some-clues-say-outright-that-a-digit-is-in-or-out] Algunas pistas dicen sin rodeos si una cifra está o no está.
        [doorbell] El timbre
        [cloakroom] Guardarropa
        [name-tag] Credencial
        [plus-one] Acompañante
        [velvet-rope] Zona VIP
        [side-door] Puerta lateral
        [gatecrasher] Sin invitación
        [last-orders] Última ronda
        [the-counting-house] La contaduría
        [the-digits-add-up-to-a-total] Las cifras suman un total.
        [piggy-bank] La alcancía
        [loose-change] Monedas sueltas
        [abacus] Ábaco
        [till-drawer] La caja
        [ledger] Libro de cuentas
        [strongbox] Caja fuerte
        [the-audit] La auditoría
        [a-fourth-wheel] La cuarta rueda
        [ten-thousand-codes-and-the-same-way-in] Diez mil códigos, y el mismo método.
        [glovebox] Guantera
        [roof-rack] Portaequipajes
        [spare-tyre] Rueda de repuesto
        [toll-booth] El peaje
        [tow-truck] La grúa
        [lorry-park] Los camiones
        [pit-lane] En boxes
        [armoured-car] Furgón blindado
        [odds-and-evens] Pares o nones
        [which-are-there-more-of-remember-that-0-is-even] ¿Hay más pares o más impares? Recuerda que el 0 es par.
        [odd-sock] Calcetín suelto
        [even-keel] A la par
        [coin-toss] Cara o cruz
        [odd-job] De par en par
        [break-even] Empate
        [long-odds] Lucha dispar
        [evensong] Un par de notas
        [odd-one-out] Sin par
        [letters] Letras
        [the-wheels-carry-a-to-f-in-place-of-digits] Las ruedas llevan letras de la A a la F en vez de cifras.
        [postcard] La postal
        [pencil-case] El estuche
        [diary] Diario íntimo
        [wax-seal] Sello de lacre
        [telegram] Telegrama
        [card-index] El fichero
        [dead-letter] Carta perdida
        [cipher-desk] Mensaje cifrado
        [the-staircase] La escalera
        [one-clue-says-which-way-the-digits-run-they-may-also-stay-level] Una pista dice si las cifras suben o bajan. También pueden quedarse igual.
        [doorstep] El umbral
        [stile] El peldaño
        [stepladder] Escalerilla
        [cellar-steps] Bajada al sótano
        [fire-escape] Salida de incendios
        [funicular] Funicular
        [bell-tower] Campanario
        [summit-hut] En la cumbre
        [compass-points] Puntos cardinales
        [a-lock-of-arrows-up-right-down-and-left] Un candado de flechas: arriba, derecha, abajo e izquierda.
        [signpost] El letrero
        [weathervane] Veleta
        [roundabout] Rotonda
        [hedge-maze] Laberinto
        [sea-chest] Baúl marinero
        [chart-room] Sala de mapas
        [lighthouse] El faro
        [true-north] Rumbo al norte
        [family-ties] Lazos de familia
        [one-digit-is-tied-to-another-twice-it-three-more-the-same] Una cifra va atada a otra: el doble, tres más o la misma.
        [little-sister] Hermanita
        [big-brother] Hermano mayor
        [next-of-kin] Pariente cercano
        [second-cousin] Primo segundo
        [in-laws] Los suegros
        [family-album] Álbum familiar
        [heirloom] La reliquia
        [the-will] El testamento
        [the-collector] El coleccionista
        [you-are-told-how-many-different-digits-there-are] Sabes cuántas cifras diferentes hay.
        [marbles] Canicas
        [sticker-book] Álbum de cromos
        [button-box] Caja de botones
        [stamp-album] Álbum de sellos
        [coin-tray] Monedas antiguas
        [fossil-drawer] Los fósiles
        [curio-cabinet] Curiosidades
        [one-of-a-kind] Pieza única
        [prime-suspects] Primos sospechosos
        [you-learn-what-sort-of-number-the-sum-is-but-not-which] Sabes qué clase de número es la suma, pero no cuál.
        [tip-off] El soplo
        [footprint] La huella
        [alibi] La coartada
        [line-up] Los sospechosos
        [red-herring] Pista falsa
        [evidence-room] Sala de pruebas
        [cold-case] Caso archivado
        [confession] La confesión
        [good-neighbours] Buenas vecinas
        [count-the-digits-that-sit-beside-one-just-one-higher-or-lower] Cuenta las cifras que están junto a otra una unidad mayor o menor.
        [next-door] La casa de al lado
        [picket-fence] La cerca
        [spare-key] Llave de repuesto
        [party-wall] Pared con pared
        [allotment] El huerto
        [cul-de-sac] Calle sin salida
        [net-curtains] Tras la cortina
        [night-watch] Ronda nocturna
        [the-fifth-wheel] La quinta rueda
        [a-hundred-thousand-codes-your-notes-will-earn-their-keep] Cien mil códigos. Aquí tus notas valen oro.
        [high-five] Choca esos cinco
        [starfish] Estrella de mar
        [quintet] Quinteto
        [five-a-side] Fútbol cinco
        [fiver] Billete de cinco
        [five-bells] Cinco campanadas
        [fifth-floor] Quinto piso
        [pentagon] Pentágono
        [master-locks] Candados maestros
        [somewhere-you-must-hold-three-clues-in-mind-at-once] En algún momento tendrás que combinar tres pistas a la vez.
        [deadbolt] El cerrojo
        [portcullis] Reja del castillo
        [oubliette] La mazmorra
        [crown-jewels] Joyas de la corona
        [skeleton-key] Llave maestra
       *[other] { $text }
    }
