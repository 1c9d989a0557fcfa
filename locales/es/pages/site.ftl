### What any page may say.

site-dismiss = Cerrar
site-undo = Deshacer
site-unloaded = no se pudo descargar esta parte de Picklock: revisa la conexión y recarga
site-switched-off = Picklock necesita WebAssembly, y este navegador lo tiene desactivado, como ocurre en el modo de aislamiento
site-file-unread = no se pudo leer «{ $name }»
site-picture-too-large = esta imagen es demasiado grande para el navegador
site-no-pictures = este navegador no puede leer imágenes
site-update = Actualizar
site-updating = Actualizando…
site-new-version = Hay una versión nueva
site-install = Instalar la app
site-version = Versión { $release }.
site-offer = Hay una versión nueva de Picklock.
site-none-newer = no se pudo obtener una versión más reciente. Guarda el enlace y prueba más tarde
site-offline = Funciona sin conexión.
site-close = Cerrar
site-no-embed = solo se puede insertar un candado o un tablero
site-no-address = Picklock solo se está ejecutando en este dispositivo, así que nadie más podría abrir un enlace.
site-address = Dirección de un Picklock público
site-use-address = Usar
