// Breach once the engine is here: the lobby, the board, and the ways between them.

import { byId, fill, set } from "../shared/dom";
import { randomSeed, startEngine } from "../shared/engine";
import { progress } from "../shared/saves";
import { toastError } from "../shared/toast";
import { Arcade } from "./arcade";
import { drawLobby } from "./lobby";
import { openOptions } from "./options";
import { Round } from "./round";

/** Everything that leads to a board, or away from one. */
export interface Routes {
  continueRun(): void;
  newRun(tier: number): void;
  stepDown(): void;
  dealAside(isPractice: boolean, tier: number): void;
  /** Takes an id or a deal code, and throws a message for the player if it is neither. */
  open(text: string): void;
  retry(): void;
  lobby(): void;
}

export async function start(engine: Promise<Response>): Promise<void> {
  await startEngine(engine);
  const arcade = new Arcade();
  let round: Round | undefined;

  const linked = (): string => location.hash.slice(1);
  const isLinkOnShow = (): boolean =>
    [arcade.view.board?.id, arcade.view.board?.deal].includes(linked());
  const show = (screen: "lobby" | "game", isReturn = false): void => {
    for (const id of ["loading", "lobby", "game"]) byId(id).hidden = id !== screen;
    byId("menu").hidden = screen !== "game";
    if (screen === "lobby" || !isLinkOnShow())
      history.replaceState(null, "", location.pathname + location.search);
    if (screen === "game") round = new Round(arcade, routes, isReturn);
  };
  const play = (move: Parameters<Arcade["deal"]>[0]): void => {
    round?.pause();
    arcade.deal(move);
    round?.close();
    show("game");
  };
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
    open: (text) => play((game, clock, results) => game.open(text, clock, results)),
    retry: () => play((game) => game.retry()),
    lobby: () => {
      round?.close();
      round = undefined;
      show("lobby");
      fill(byId("mode"));
      byId("counters").hidden = true;
      drawLobby(arcade.view, routes);
    },
  };
  /** Tells whether the address held a board that opens. */
  const followLink = (): boolean => {
    try {
      if (linked()) routes.open(linked());
      return !!linked();
    } catch (error) {
      toastError(error);
      return false;
    }
  };

  const isUnderWay = !!arcade.view.board && !arcade.view.board.outcome;
  if (isLinkOnShow() || (isUnderWay && !linked())) show("game", true);
  else if (!followLink()) {
    if (progress().isNewToBreach && !isUnderWay) routes.continueRun();
    else routes.lobby();
  }

  addEventListener("hashchange", followLink);
  set(byId("settings"), { disabled: false });
  byId("settings").onclick = () => {
    round?.pause();
    openOptions();
  };
}
