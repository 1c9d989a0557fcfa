### Sharing.

sharing-title = Condividi
sharing-copy-this = Copia questo e invialo
sharing-no-link = Invia questo al posto di un link
sharing-send = Invia
sharing-copy = Copia
sharing-send-by = Invia…
sharing-copied = Copiato. Mandalo a un amico.
sharing-on-trust = Sono i vostri primi risultati. Si va sulla fiducia: nulla verifica ciò che dichiara un link.
sharing-you = Tu
sharing-friend = Amico
sharing-send-back = Invia il tuo
