### Sharing.

sharing-title = Partager
sharing-copy-this = Copie ceci et envoie-le
sharing-no-link = Envoie ceci à la place d’un lien
sharing-send = Envoyer
sharing-copy = Copier
sharing-send-by = Envoyer…
sharing-copied = Copié. Envoie-le à un ami.
sharing-on-trust = Ce sont vos premiers résultats. Tout repose sur la confiance : rien ne vérifie ce que dit un lien.
sharing-you = Toi
sharing-friend = Ami
sharing-send-back = Envoyer le tien
