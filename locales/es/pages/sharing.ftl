### Handing a result or a puzzle to a friend.

sharing-title = Compartir
sharing-copy-this = Copia esto y envíalo
sharing-no-link = Envía esto en vez de un enlace
sharing-send = Enviar
sharing-copy = Copiar
sharing-send-by = Enviar…
sharing-copied = Copiado. Pégalo en un mensaje.
sharing-on-trust = Son los primeros resultados de cada uno. Es cuestión de confianza: nadie comprueba lo que dice un enlace.
sharing-you = Tú
sharing-friend = Amigo
sharing-send-back = Enviar el tuyo
