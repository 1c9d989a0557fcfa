### Sharing.

sharing-title = Delen
sharing-copy-this = Kopieer dit en verstuur het
sharing-no-link = Stuur dit in plaats van een link
sharing-send = Verstuur
sharing-copy = Kopieer
sharing-send-by = Verstuur…
sharing-copied = Gekopieerd. Plak het in een bericht.
sharing-on-trust = Dit zijn jullie eerste resultaten. Het gaat op vertrouwen: niets controleert wat een link beweert.
sharing-you = Jij
sharing-friend = Vriend
sharing-send-back = Stuur het jouwe
