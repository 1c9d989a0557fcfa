### A lock on someone else's page.

embed-opened = Offen!
embed-shown = Lösung gezeigt
