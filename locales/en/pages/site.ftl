### What any page may say.

site-dismiss = Dismiss
site-undo = Undo
site-unloaded = this part of Picklock could not be downloaded: check the connection, and reload
site-switched-off = Picklock needs WebAssembly, which this browser has switched off, as Lockdown Mode does
site-file-unread = “{ $name }” could not be read
site-picture-too-large = this picture is too large for the browser
site-no-pictures = this browser cannot read pictures

## Releases.

site-update = Update
site-updating = Updating…
site-new-version = A new version is ready
site-install = Install the app
site-version = Version { $release }.
site-offer = A new version of Picklock is ready.
site-none-newer = no newer version could be fetched. Keep the link, and try again later
site-offline = Works offline.

## Dialogs, links and embeds.

site-close = Close
site-no-embed = only a lock or a board can be embedded
site-no-address = Picklock is running on this device alone, so a link would open nothing for anyone else.
site-address = Address of a public Picklock
site-use-address = Use it
