### The names of packs, chapters and locks.

pack-phrase =
    { $key ->
        [campaign] Campagna
        [the-garden] Il giardino
        [each-clue-is-a-guess-and-how-close-it-came-cross-off-then-read-again] Ogni indizio è un tentativo, con il suo esito. Cancella, poi rileggi.
        [garden-gate] Il cancelletto
        [bike-shed] La rimessa
        [biscuit-tin] La biscottiera
        [the-classic] Il classico
        [potting-bench] Banco dei vasi
        [greenhouse] La serra
        [beehive] L’alveare
        [the-door-in-the-wall] La porta nel muro
        [the-bicycle-yard] Il cortile delle bici
        [a-digit-cannot-be-both-in-place-and-misplaced-and-a-code-may-repeat-one] Una cifra non può essere sia a posto sia fuori posto. E un codice può ripeterne una.
        [tricycle] Triciclo
        [paper-round] Giro dei giornali
        [baker-s-bike] Bici del fornaio
        [tandem] Tandem
        [racer] Bici da corsa
        [penny-farthing] Biciclo
        [unicycle] Monociclo
        [the-head-s-bicycle] Bici della preside
        [school-lockers] Gli armadietti
        [when-nothing-follows-suppose-something-and-see-what-breaks-what-if-pencils-it-in] Quando non si deduce nulla, fai un’ipotesi e guarda che cosa non torna. «E se» la segna a matita.
        [bottom-row] Fila in basso
        [games-kit] La palestra
        [lost-property] Oggetti smarriti
        [science-block] Aula di scienze
        [art-room] Aula d’arte
        [detention] In castigo
        [prefects-row] I capiclasse
        [the-staff-room] La sala professori
        [the-diary] Il diario
        [letters-now-count-what-two-guesses-have-right-compare-them-or-add-them-up] Ora le lettere. Conta quelle corrette in due tentativi: confrontale o sommale.
        [january] Gennaio
        [february] Febbraio
        [april] Aprile
        [june] Giugno
        [august] Agosto
        [october] Ottobre
        [november] Novembre
        [december] Dicembre
        [the-corner-shop] La bottega
        [the-digits-add-up-take-away-what-you-know-and-see-what-can-make-the-rest] Le cifre si sommano. Togli quelle che conosci e guarda come ottenere il resto.
        [penny-tray] Gli spiccioli
        [sweet-counter] Banco dei dolci
        [cheese-counter] Banco dei formaggi
        [stockroom] Il magazzino
        [weighing-scales] La bilancia
        [saturday-rush] Ressa del sabato
        [stocktaking] L’inventario
        [closing-time] Ora di chiusura
        [the-secret-service] I servizi segreti
        [facts-from-informers-odd-or-even-in-or-out-how-many-different-put-two-together] Soffiate degli informatori: pari o dispari, c’è o non c’è, quante diverse. Mettine insieme due.
        [left-luggage] Deposito bagagli
        [the-courier] Il corriere
        [dead-drop] Il nascondiglio
        [border-post] La frontiera
        [double-agent] Doppio gioco
        [the-embassy] L’ambasciata
        [top-secret] Top secret
        [the-last-job] Ultima missione
        [the-funfair] Il luna park
        [colours-and-some-locks-with-no-clues-at-all-there-each-try-comes-back-as-one] Colori, e lucchetti senza alcun indizio: lì ogni tentativo ne diventa uno.
        [hook-a-duck] Pesca le papere
        [coconut-shy] Tiro al cocco
        [candyfloss] Zucchero filato
        [fortune-teller] L’indovina
        [dodgems] Autoscontro
        [carousel] La giostra
        [ghost-train] Treno fantasma
        [the-big-wheel] Ruota panoramica
        [the-voyage] La traversata
        [digits-that-run-one-way-hem-each-other-in-so-do-neighbours-one-apart] Le cifre in ordine si limitano a vicenda. Come le vicine che differiscono di 1.
        [ditty-box] Il bauletto
        [galley-stores] La cambusa
        [bosun-s-chest] Baule del nostromo
        [chart-locker] Carte nautiche
        [castaway] Naufraghi
        [low-tide] Bassa marea
        [ten-paces-north] Dieci passi a nord
        [the-captain-s-chest] Forziere del capitano
        [the-lighthouse] Il faro
        [one-digit-is-tied-to-another-rule-out-one-and-its-partner-goes-too] Una cifra è legata a un’altra. Escludine una, e se ne va anche la compagna.
        [landing-stage] Il pontile
        [oil-store] Scorta d’olio
        [kitchen] La cucina
        [nursery] La cameretta
        [gallery] Il ballatoio
        [fog-signal] Corno da nebbia
        [watch-room] Sala di guardia
        [the-lamp] La lanterna
        [the-tomb] La tomba
        [no-guesses-at-all-start-from-the-fact-that-leaves-the-fewest-ways] Nessun tentativo. Parti dal fatto che lascia meno possibilità.
        [the-steps] I gradini
        [antechamber] Anticamera
        [hall-of-jars] Sala dei vasi
        [false-door] Falsa porta
        [snake-pit] Fossa dei serpenti
        [scribe-s-room] Sala dello scriba
        [sand-trap] Trappola di sabbia
        [the-king-s-door] La porta del re
        [the-clockmaker] L’orologiaio
        [arithmetic-list-the-few-ways-to-meet-a-clue-and-see-what-they-share] Calcoli. Elenca i pochi modi di rispettare un indizio e guarda che cosa hanno in comune.
        [shop-window] La vetrina
        [workbench] Il banco
        [mainspring] La molla
        [pendulum] Il pendolo
        [alarm] Sveglia
        [chimes] Rintocchi
        [masterpiece] Capolavoro
        [midnight] Mezzanotte
        [the-vault] Il caveau
        [nothing-new-everything-you-know-all-at-once] Niente di nuovo. Tutto quello che sai, tutto insieme.
        [night-safe] Cassa continua
        [the-grille] L’inferriata
        [deposit-boxes] Le cassette
        [time-lock] Apertura a tempo
        [bullion-room] Sala dei lingotti
        [the-inner-door] La porta interna
        [the-last-but-one] Il penultimo
        [gran-s-lock] Lucchetto di Nonna
        [pin-by-pin] Perno dopo perno
        [first-clicks] Primi clic
        [prove-one-thing-and-the-next-clue-turns-up] Dimostra una cosa, e compare l’indizio successivo.
        [first-click] Primo clic
        [side-gate] Il portoncino
        [coal-hole] La carbonaia
        [rabbit-hutch] La conigliera
        [apple-store] Il fruttaio
        [torn-both-ways] Cifre contese
        [if-one-clue-would-have-a-digit-in-place-and-another-would-not-it-is-out] Se un indizio vuole una cifra al posto giusto e un altro no, quella cifra non c’è.
        [scooter] Monopattino
        [go-kart] Go-kart
        [butcher-s-bike] Bici del macellaio
        [sidecar] Sidecar
        [spot-the-difference] Trova le differenze
        [two-guesses-that-are-nearly-alike-must-differ-in-their-counts-for-a-reason] Se due tentativi quasi uguali hanno esiti diversi, un motivo c’è.
        [boot-room] Spogliatoio
        [music-cupboard] Aula di musica
        [paint-store] Le vernici
        [trophy-case] I trofei
        [in-so-many-words] A chiare lettere
        [once-the-right-letters-fill-the-wheels-every-other-letter-is-out] Quando le lettere corrette riempiono le rotelle, tutte le altre sono escluse.
        [recipe-book] Ricettario
        [autograph-book] Album di autografi
        [address-book] Rubrica
        [book-of-riddles] Libro di enigmi
        [small-change] Spiccioli
        [a-sum-says-little-until-a-few-pins-are-set-then-it-says-a-lot] Una somma dice poco finché non fissi qualche perno. Poi dice molto.
        [honesty-box] Offerta libera
        [tip-jar] Le mance
        [petty-cash] Fondo cassa
        [showing-colours] Di tutti i colori
        [with-only-six-colours-two-guesses-always-overlap-count-what-they-share] Con soli sei colori, due tentativi si sovrappongono sempre. Conta ciò che hanno in comune.
        [hoopla] Gli anelli
        [helter-skelter] Lo scivolo
        [swing-boats] Le altalene
        [steam-organ] L’organetto
        [just-suppose] Supponiamo
        [when-nothing-follows-try-a-digit-in-what-if-and-see-which-clue-it-breaks] Quando non si deduce nulla, prova una cifra con «E se» e guarda quale indizio contraddice.
        [false-bottom] Doppio fondo
        [sealed-orders] Ordini sigillati
        [higher-and-lower] Più su, più giù
        [one-digit-hems-in-another-ask-how-high-or-low-each-can-be] Una cifra ne limita un’altra. Chiediti quanto può essere alta o bassa ciascuna.
        [tide-gauge] Mareografo
        [spiral-stair] Scala a chiocciola
        [signal-locker] Le bandiere
        [lamp-gallery] In cima al faro
        [wheels-within-wheels] Ingranaggi
        [arguments-take-a-few-lines-now-pencil-in-what-you-cannot-pin-yet] Ora i ragionamenti richiedono qualche riga. Segna a matita ciò che non puoi ancora fissare.
        [egg-timer] Contaminuti
        [metronome] Metronomo
        [music-box] Carillon
        [orrery] Planetario
        [the-last-pins] Gli ultimi perni
        [every-idea-so-far-and-no-two-pins-alike] Tutte le idee viste finora, e non due perni uguali.
        [deed-box] Lo scrigno
        [the-password] Parola d’ordine
        [bullion-cage] Gabbia dell’oro
        [the-final-click] L’ultimo clic
        [the-night-train] Il treno notturno
        [the-dining-car] Il vagone ristorante
        [the-stewards-lock-everything-with-the-four-suits-four-wheels-so-expect-repeats] I camerieri chiudono tutto con i quattro semi. Quattro rotelle: aspettati ripetizioni.
        [cutlery-drawer] Le posate
        [tea-caddy] Scatola del tè
        [card-table] Tavolo da gioco
        [wine-rack] Cantinetta
        [cigar-case] Portasigari
        [steward-s-purse] Borsa del cameriere
        [the-mail-van] Il vagone postale
        [five-dice-to-a-lock-and-each-shows-1-to-6] Cinque dadi per lucchetto, ognuno da 1 a 6.
        [parcel-cage] I pacchi
        [hatbox] Cappelliera
        [guard-s-locker] Stipo del capotreno
        [steamer-trunk] Baule da viaggio
        [diplomatic-bag] Valigia diplomatica
        [the-payroll] Le paghe
        [the-first-collection] La prima raccolta
        [first-turns] Primi giri
        [each-clue-is-a-guess-and-how-close-it-came] Ogni indizio è un tentativo, con il suo esito.
        [letterbox] Buca delle lettere
        [toy-chest] Baule dei giochi
        [tool-shed] Gli attrezzi
        [attic-hatch] La soffitta
        [seeing-double] Vederci doppio
        [a-digit-can-be-in-the-code-more-than-once] Una cifra può comparire più di una volta nel codice.
        [echo] L’eco
        [bookends] I fermalibri
        [twin-beds] Letti gemelli
        [carbon-copy] Carta carbone
        [mirror-hall] Sala degli specchi
        [encore] Il bis
        [doppelganger] Il sosia
        [two-at-once] Due alla volta
        [no-single-clue-gets-you-there-hold-two-side-by-side] Nessun indizio basta da solo. Mettine due a confronto.
        [handshake] Stretta di mano
        [seesaw] Il dondolo
        [duet] Duetto
        [crossroads] Il crocevia
        [pincers] La tenaglia
        [dovetail] L’incastro
        [tug-of-war] Tiro alla fune
        [crossfire] Fuoco incrociato
        [the-guest-list] La lista degli invitati
        [some-clues-say-outright-that-a-digit-is-in-or-out] Alcuni indizi dicono chiaro e tondo se una cifra c’è o non c’è.
        [doorbell] Il campanello
        [cloakroom] Guardaroba
        [name-tag] Il segnaposto
        [plus-one] Un ospite in più
        [velvet-rope] Zona riservata
        [side-door] Porta di servizio
        [gatecrasher] L’imbucato
        [last-orders] Ultimo giro
        [the-counting-house] L’ufficio contabile
        [the-digits-add-up-to-a-total] Le cifre, sommate, danno un totale.
        [piggy-bank] Salvadanaio
        [loose-change] Le monetine
        [abacus] Pallottoliere
        [till-drawer] La cassa
        [ledger] Libro mastro
        [strongbox] Cassaforte
        [the-audit] La resa dei conti
        [a-fourth-wheel] La quarta rotella
        [ten-thousand-codes-and-the-same-way-in] Diecimila codici, e lo stesso metodo.
        [glovebox] Il cruscotto
        [roof-rack] Portapacchi
        [spare-tyre] Ruota di scorta
        [toll-booth] Il casello
        [tow-truck] Carro attrezzi
        [lorry-park] Area di sosta
        [pit-lane] Ai box
        [armoured-car] Furgone blindato
        [odds-and-evens] Pari o dispari
        [which-are-there-more-of-remember-that-0-is-even] Sono di più le cifre pari o le dispari? Ricorda che 0 è pari.
        [odd-sock] Calzino spaiato
        [even-keel] Di pari passo
        [coin-toss] Testa o croce
        [odd-job] A piè pari
        [break-even] Pari e patta
        [long-odds] Lotta impari
        [evensong] Alla pari
        [odd-one-out] Senza pari
        [letters] Lettere
        [the-wheels-carry-a-to-f-in-place-of-digits] Sulle rotelle, le lettere da A a F al posto delle cifre.
        [postcard] Cartolina
        [pencil-case] L’astuccio
        [diary] Diario segreto
        [wax-seal] Ceralacca
        [telegram] Telegramma
        [card-index] Lo schedario
        [dead-letter] Lettera morta
        [cipher-desk] Ufficio cifra
        [the-staircase] La scala
        [one-clue-says-which-way-the-digits-run-they-may-also-stay-level] Un indizio dice se le cifre salgono o scendono. Possono anche restare uguali.
        [doorstep] La soglia
        [stile] Lo scalino
        [stepladder] La scaletta
        [cellar-steps] Giù in cantina
        [fire-escape] Scala antincendio
        [funicular] Funicolare
        [bell-tower] Il campanile
        [summit-hut] Rifugio in vetta
        [compass-points] Punti cardinali
        [a-lock-of-arrows-up-right-down-and-left] Un lucchetto a frecce: su, destra, giù e sinistra.
        [signpost] Il cartello
        [weathervane] Banderuola
        [roundabout] La rotonda
        [hedge-maze] Il labirinto
        [sea-chest] Baule di bordo
        [chart-room] Sala nautica
        [lighthouse] Il faro
        [true-north] Stella polare
        [family-ties] Legami di famiglia
        [one-digit-is-tied-to-another-twice-it-three-more-the-same] Una cifra è legata a un’altra: il doppio, tre in più, oppure uguale.
        [little-sister] Sorellina
        [big-brother] Fratello maggiore
        [next-of-kin] Parenti stretti
        [second-cousin] Lontano cugino
        [in-laws] I suoceri
        [family-album] Album di famiglia
        [heirloom] Il cimelio
        [the-will] Il testamento
        [the-collector] Il collezionista
        [you-are-told-how-many-different-digits-there-are] Sai quante cifre diverse ci sono.
        [marbles] Le biglie
        [sticker-book] Le figurine
        [button-box] I bottoni
        [stamp-album] I francobolli
        [coin-tray] Monete antiche
        [fossil-drawer] I fossili
        [curio-cabinet] Le curiosità
        [one-of-a-kind] Pezzo unico
        [prime-suspects] I primi sospetti
        [you-learn-what-sort-of-number-the-sum-is-but-not-which] Sai che tipo di numero è la somma, ma non quale.
        [tip-off] La soffiata
        [footprint] L’impronta
        [alibi] L’alibi
        [line-up] Il confronto
        [red-herring] Falsa pista
        [evidence-room] I reperti
        [cold-case] Caso irrisolto
        [confession] La confessione
        [good-neighbours] Buon vicinato
        [count-the-digits-that-sit-beside-one-just-one-higher-or-lower] Conta le cifre che ne hanno accanto una maggiore o minore di un’unità.
        [next-door] La porta accanto
        [picket-fence] Lo steccato
        [spare-key] Chiave di scorta
        [party-wall] Muro divisorio
        [allotment] L’orto
        [cul-de-sac] Vicolo cieco
        [net-curtains] Le tendine
        [night-watch] Ronda di notte
        [the-fifth-wheel] La quinta rotella
        [a-hundred-thousand-codes-your-notes-will-earn-their-keep] Centomila codici. Qui le tue note valgono oro.
        [high-five] Batti il cinque
        [starfish] Stella marina
        [quintet] Quintetto
        [five-a-side] Calcetto
        [fiver] Cinquina
        [five-bells] Cinque rintocchi
        [fifth-floor] Quinto piano
        [pentagon] Pentagono
        [master-locks] Lucchetti da maestro
        [somewhere-you-must-hold-three-clues-in-mind-at-once] Prima o poi dovrai tenere a mente tre indizi insieme.
        [deadbolt] Il chiavistello
        [portcullis] La saracinesca
        [oubliette] Le segrete
        [crown-jewels] Gioielli della corona
        [skeleton-key] Passe-partout
       *[other] { $text }
    }
