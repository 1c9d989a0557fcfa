### A lock on someone else's page.

embed-opened = Open!
embed-shown = Oplossing getoond
