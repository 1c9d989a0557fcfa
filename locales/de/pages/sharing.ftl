### Sharing.

sharing-title = Teilen
sharing-copy-this = Kopiere und verschicke das
sharing-no-link = Schicke das statt eines Links
sharing-send = Senden
sharing-copy = Kopieren
sharing-send-by = Senden …
sharing-copied = Kopiert. Füge es in eine Nachricht ein.
sharing-on-trust = Das sind eure ersten Ergebnisse. Sie sind Vertrauenssache: Nichts prüft, was ein Link behauptet.
sharing-you = Du
sharing-friend = Freund
sharing-send-back = Deins zurückschicken
