### The guide to the techniques.

guide-title =
    { $technique ->
        [cross-off] Tachar
        [read-clue] Releer una pista
        [only-place] El único sitio
        [torn-symbol] Cifra en conflicto
        [compare-counts] Comparar aciertos
        [add-counts] Sumar aciertos
        [count-places] Contar lugares
        [odd-and-even] Par e impar
        [count-repeats] Contar repetidas
        [keep-order] Seguir el orden
        [neighbours] Vecinas
        [bounds] Acotar
        [make-up-the-sum] Completar la suma
        [list-ways] Listar opciones
        [shortlist] Finalistas
        [suppose] Suponer
        [split] Separar en casos
       *[search] Probarlos todos
    }
guide-about =
    { $technique ->
        [cross-off] Empieza por lo que una pista dice sin rodeos. Si un intento no tiene ningún acierto, tacha todas sus cifras, también en las demás pistas.
        [read-clue] Vuelve a un intento cada vez que sepas algo nuevo de sus cifras. Si tiene un acierto y has tachado todas menos una, es esa. Y si ya sabes cuál es, tacha las demás.
        [only-place] Una cifra que está en el código tiene que ir en algún sitio, y cada rueda tiene que llevar algo. Cuando solo quede una opción, esa es.
        [torn-symbol] Busca una cifra que ocupe el mismo sitio en dos intentos. Si uno tiene todos sus aciertos en su lugar y el otro ninguno, no puede ser correcta en los dos, así que no está.
        [compare-counts] Cuando dos intentos son casi iguales, toda diferencia en sus aciertos se debe a las cifras que cambian.
        [add-counts] Suma los aciertos de intentos que tengan poco o nada en común. Si con eso se llena el código, tacha todas las cifras que no salgan en ellos.
        [count-places] Suma cuántas cifras tienen en su lugar varios intentos. Una rueda solo vale para dos intentos si coinciden en ella: si salen demasiadas, mira dónde coinciden.
        [odd-and-even] Cuenta las cifras pares e impares que ya conoces. Si de una clase ya no caben más, el resto son de la otra.
        [count-repeats] Cuenta las cifras diferentes que ya conoces. Si el código no tiene más, el resto son repetidas; si no repite ninguna, el resto son nuevas.
        [keep-order] Cuando las cifras nunca bajan, o nunca suben, cada una que colocas pone un límite a las de ambos lados.
        [neighbours] La cifra de al lado de una conocida, o se diferencia de ella en 1, y quedan dos opciones, o no, y se tachan dos. La flecha de al lado de una conocida, o sigue recto, o gira.
        [bounds] Calcula lo mínimo y lo máximo que pueden sumar las demás cifras. Así sabrás qué margen le queda a la que falta.
        [make-up-the-sum] Resta del total las cifras que conoces y apunta las pocas formas de sumar lo que falta. La cifra que no salga en ninguna no está.
        [list-ways] Cuando una pista solo se puede cumplir de unas pocas formas, apúntalas. Lo que tienen todas en común es cierto, y lo que no sale en ninguna, falso.
        [shortlist] Cuando queden pocos códigos, apúntalos y comprueba cada uno con las pistas.
        [suppose] Apunta algo a lápiz y mira adónde lleva. Si contradice una pista, lo cierto es lo contrario. «¿Y si…?» te pone el lápiz.
       *[split] Haz una pregunta con pocas respuestas, como cuál es la cifra correcta de un intento. Supón cada una por turnos: si todas menos una contradicen alguna pista, esa es la buena.
    }
