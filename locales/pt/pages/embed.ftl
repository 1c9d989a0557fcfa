### A lock on someone else's page.

embed-opened = Aberto!
embed-shown = Solução vista
