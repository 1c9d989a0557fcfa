### A lock on someone else's page, where it ends without points.

embed-opened = Aperto!
embed-shown = Soluzione vista
