// Chromium offers installation once, and perhaps before the script that shows the offer has come.

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** On the window, since each of a page's bundles has its own copy of this module. */
export const installWindow: Window & { installOffer?: InstallOffer } = window;

/** For a page's first script. */
export function holdInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installWindow.installOffer = event as InstallOffer;
  });
}
