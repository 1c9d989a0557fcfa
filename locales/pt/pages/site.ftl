### What any page may say.

site-dismiss = Fechar
site-undo = Desfazer
site-unloaded = não foi possível baixar esta parte do Picklock: confira a conexão e recarregue
site-switched-off = o Picklock precisa de WebAssembly, que está desativado neste navegador, como no Modo de Isolamento
site-file-unread = não foi possível ler “{ $name }”
site-picture-too-large = esta imagem é grande demais para o navegador
site-no-pictures = este navegador não consegue ler imagens
site-update = Atualizar
site-updating = Atualizando…
site-new-version = Há uma nova versão
site-install = Instalar o app
site-version = Versão { $release }.
site-offer = Há uma nova versão do Picklock.
site-none-newer = não foi possível obter uma versão mais nova. Guarde o link e tente mais tarde
site-offline = Funciona offline.
site-close = Fechar
site-no-embed = só dá para incorporar um cadeado ou um tabuleiro
site-no-address = O Picklock está rodando só neste aparelho, então um link não abriria para mais ninguém.
site-address = Endereço de um Picklock público
site-use-address = Usar
