import { assetAddress } from "../shared/site/assets";
import { h } from "../shared/ui/dom";
import { openSettings, themeChoice } from "../shared/ui/settings-dialog";
import { toastError } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import { releaseLine } from "./release";

/** For the button in the bar of links, if the page has one. The games have settings of their own. */
export function offerSettings(): void {
  const opener = document.querySelector<HTMLButtonElement>("nav button");
  if (!opener) return;
  const open = (): void => {
    const credit = h(
      "a",
      { class: "note", href: assetAddress(ASSETS.faceCredit) },
      say("settings-faces"),
    );
    openSettings([themeChoice()], [releaseLine(), credit]);
  };
  opener.onclick = () => globalThis.pageWords?.load().then(open, toastError);
  opener.disabled = false;
}
