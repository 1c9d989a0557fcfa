### A lock on someone else's page, where it ends without points.

embed-opened = Ouvert !
embed-shown = Solution affichée
