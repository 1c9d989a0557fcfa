### Handing a result or a puzzle to a friend.

sharing-title = Enviar
sharing-copy-this = Copie isto e envie
sharing-no-link = Envie isto em vez de um link
sharing-send = Enviar
sharing-copy = Copiar
sharing-send-by = Enviar…
sharing-copied = Copiado. Cole numa mensagem.
sharing-on-trust = São os primeiros resultados de cada um. É na confiança: ninguém confere o que um link diz.
sharing-you = Você
sharing-friend = Amigo
sharing-send-back = Enviar o seu
