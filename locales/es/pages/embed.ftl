### A lock on someone else's page.

embed-opened = ¡Abierto!
embed-shown = Solución vista
