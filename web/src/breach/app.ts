// Breach once the engine is here: the lobby, the board, and the ways between them.

import { byId, fill, set } from "../shared/dom";
import { startEngine } from "../shared/engine";
import { offerInSettings, withExtras } from "../shared/extras";
import { clearLink, type Link, readLink } from "../shared/link";
import { randomSeed } from "../shared/numbers";
import { progress } from "../shared/results";
import { isOvertaken } from "../shared/saves";
import { onChangeElsewhere } from "../shared/storage";
import { toastError } from "../shared/toast";
import { Arcade } from "./arcade";
import { ARCADE } from "./keys";
import { drawLobby } from "./lobby";
import { openOptions } from "./options";
import { Round } from "./round";

/** Everything that leads to a board, or away from one. */
export interface Routes {
  continueRun(): void;
  newRun(tier: number): void;
  stepDown(): void;
  dealAside(isPractice: boolean, tier: number): void;
  /** The id may be a deal code. Throws a message for the player if the link leads nowhere. */
  open(link: Link): void;
  retry(): void;
  lobby(): void;
}

export async function start(engine: Promise<Response>): Promise<void> {
  await startEngine(engine);
  const arcade = new Arcade();
  let round: Round | undefined;

  const isLinkOnShow = (): boolean => {
    const [id] = location.hash.slice(1).split("&");
    return [arcade.view.board?.id, arcade.view.board?.deal].includes(id);
  };
  const show = (screen: "lobby" | "game", isReturn = false): void => {
    round?.close();
    for (const id of ["loading", "lobby", "game"]) byId(id).hidden = id !== screen;
    byId("menu").hidden = screen !== "game";
    if (screen === "lobby" || !isLinkOnShow()) clearLink();
    round = screen === "game" ? new Round(arcade, routes, isReturn) : undefined;
  };
  const switchTo = (deal: () => void): void => {
    round?.pause();
    deal();
    show("game");
  };
  const play = (move: Parameters<Arcade["deal"]>[0]): void => switchTo(() => arcade.deal(move));
  const routes: Routes = {
    continueRun: () =>
      play((game, clock, results) => game.continueRun(randomSeed(), clock, results)),
    newRun: (tier) => {
      arcade.act((game) => game.newRun(tier));
      routes.continueRun();
    },
    stepDown: () => {
      arcade.act((game) => game.takeOffer());
      routes.continueRun();
    },
    dealAside: (isPractice, tier) =>
      play((game, clock, results) =>
        game.dealAside(isPractice, tier, randomSeed(), clock, results),
      ),
    open: (link) => switchTo(() => arcade.open(link)),
    retry: () => play((game) => game.retry()),
    lobby: () => {
      show("lobby");
      fill(byId("mode"));
      byId("counters").hidden = true;
      drawLobby(arcade, routes);
    },
  };
  /** Tells whether the address held a board that opens. */
  const followLink = (): boolean => {
    try {
      const link = readLink();
      if (link) routes.open(link);
      return !!link;
    } catch (error) {
      toastError(error);
      return false;
    }
  };

  const isUnderWay = !!arcade.view.board && !arcade.view.board.outcome;
  const isReload = isLinkOnShow() && readLink()?.terms === arcade.link.terms;
  if (isReload || (isUnderWay && !location.hash)) show("game", true);
  else if (!followLink()) {
    if (progress().isNewToBreach && !isUnderWay) routes.continueRun();
    else routes.lobby();
  }

  addEventListener("hashchange", followLink);
  onChangeElsewhere(() => {
    if (!isOvertaken(ARCADE)) return;
    arcade.reload();
    if (round && arcade.view.board) show("game", true);
    else routes.lobby();
  });
  withExtras((extras) => extras.keepFresh(offerInSettings));
  set(byId("settings"), { disabled: false });
  byId("settings").onclick = () => {
    round?.pause();
    openOptions();
  };
}
