### A lock on someone else's page, where it ends without points.

embed-opened = Opened!
embed-shown = Solution shown
