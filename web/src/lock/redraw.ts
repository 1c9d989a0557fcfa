// The page's one redraw: from the session's screen to the stage and all around it.

import type { EndingView, LockScreen, WrongTry } from "../../generated/types";
import { cue } from "../shared/device/sound";
import { askToPersist } from "../shared/device/storage";
import { onceWhole } from "../shared/engine/play";
import { spoken } from "../shared/reasoning/clue";
import { withSymbols } from "../shared/reasoning/symbols";
import { tellParent } from "../shared/site/frame";
import { compareSoon, prepareSharing } from "../shared/site/sharing";
import { giveFocus, reveal } from "../shared/ui/attention";
import { byId, fill, h, range, replay, set } from "../shared/ui/dom";
import { say } from "../shared/words/say";
import { CUES } from "./cues";
import { tellOfWrongTry } from "./embed";
import { drawScenery, sound } from "./load-art";
import { drawPins } from "./load-pins";
import type { Panels } from "./panels/panels";
import type { Session } from "./session";
import type { Stage } from "./stage/stage";
import { stars } from "./stars";
import { drawTimer } from "./timer";
import { drawTools } from "./tools";

const ROWS_OF_A_LIVE_GAME = 7;

/** `last` is the screen that is on show, or "staged" for the first lock before the engine came. */
export function redraw(
  stage: Stage,
  panels: Panels,
  session: Session,
  last: LockScreen | "staged" | undefined,
): void {
  const { screen } = session;
  const { ending, wrongTry } = screen;
  const isSameGame =
    typeof last === "object" && last.lock.id === screen.lock.id && (!last.ending || !!ending);
  const before = isSameGame ? last : undefined;
  if (!before) {
    const hadFocus = byId("tools").contains(document.activeElement);
    if (last !== "staged") stage.show(screen.lock);
    document.documentElement.classList.toggle("vault", !!screen.vault);
    set(document.body, { class: screen.vault && !ending && "shutters opening" });
    panels.reset();
    if (hadFocus) giveFocus(stage.clues[0]);
  }
  if (!before || before.lock.clues.length !== screen.lock.clues.length)
    drawClues(stage, screen, !!before);
  // Set the wheels to a saved position, or to where another tab has turned them.
  if (
    last !== "staged" &&
    `${screen.dial}` !== `${before?.dial}` &&
    `${screen.dial}` !== `${stage.dial}`
  )
    for (const [wheel, symbol] of screen.dial.entries()) stage.wheels[wheel]?.reset(symbol);

  const isHard = screen.difficulty === "hard" && !ending;
  byId("stage").classList.toggle("hard", isHard);
  drawHeading(screen, before);
  drawTimer(session);
  drawScenery(screen);
  drawSheet(screen, before);
  drawTools(screen);
  panels.draw();
  drawPins(stage, session, !!before);
  if (before) followNotes(panels, screen, before);
  if (before) tellOfWrongTry(screen, before);
  if (ending) drawEnding(stage, session, ending, before);
  else if (wrongTry && wrongTry !== before?.wrongTry) drawWrongTry(stage, wrongTry);
  // Replace the message only after a real change, so that a refresh does not erase a warning.
  else if (!wrongTry && (!before || hasMovedOn(screen, before)))
    stage.say(withSymbols(panels.reminder ?? screen.coaching));
  // Last, since it depends on how much room everything else has left.
  if (!before && isHard) panels.offerNotes();
}

function hasMovedOn({ save, coaching }: LockScreen, before: LockScreen): boolean {
  return save !== before.save || coaching !== before.coaching || !!before.wrongTry;
}

function stakes({ points, live, vault, ending, isReplay }: LockScreen): string {
  if (vault) return ending ? "" : say("padlock-tries-left", { count: vault.triesLeft });
  if (isReplay) return say("padlock-replay");
  if (points === null) return say("count-tries", { count: live?.tries ?? 0 });
  return say("under-way-points", { count: points });
}

function drawHeading(screen: LockScreen, before: LockScreen | undefined): void {
  const { name, section, place, difficulty, vault, points, hasNewPack } = screen;
  const other = vault ? say("padlock-heist") : say("padlock-live");
  const kind = difficulty ? say("under-way-difficulty", { difficulty }) : other;
  fill(byId("name"), name);
  fill(
    byId("level"),
    section && h("span", {}, section),
    `${place ? ` ${place.join("/")}` : ""}${section ? " · " : ""}${kind}`,
  );
  fill(byId("points"), stakes(screen));
  if (before && !screen.isReplay && before.points !== points) replay(byId("points"), "drop");
  set(byId("map"), { "aria-description": hasNewPack && say("padlock-new-locks") });
}

/** A live game's clues grow, as do those of a lock with pins. Room is kept for the first few, and many go in two columns. */
function drawClues(stage: Stage, screen: LockScreen, hasGrown: boolean): void {
  const [{ lock }, live] = [screen, !screen.vault && screen.live];
  if (hasGrown) stage.showClues(lock);
  if (hasGrown && screen.live) {
    stage.rattle();
    cue(CUES.rattle);
  }
  const count = lock.clues.length;
  const isCrowded = !!live && count > ROWS_OF_A_LIVE_GAME && lock.wheels <= 5;
  const rows = live
    ? Math.max(ROWS_OF_A_LIVE_GAME, isCrowded ? Math.ceil(count / 2) : count)
    : (screen.pins?.clueCount ?? count);
  byId("stage").style.setProperty("--count", `${rows}`);
  set(byId("stage"), { "data-live": !!live && (isCrowded ? "crowded" : true) });
  fill(byId("summary"), withSymbols(lock.summary));
  const toCome = range(Math.max(0, (live ? ROWS_OF_A_LIVE_GAME : rows) - count));
  byId("clues").append(...toCome.map(() => h("li", { class: "to-come", "aria-hidden": "true" })));
  if (hasGrown) stage.clues.at(-1)?.classList.add("fresh");
  if (live || hasGrown) reveal(stage.clues.at(-1));
}

function drawSheet(
  { needsPrimer, wrongCodes, live }: LockScreen,
  before: LockScreen | undefined,
): void {
  // The primer is hidden only when the lock changes, so that the clues never jump.
  if (!before) byId("primer").hidden = !needsPrimer;
  // Several codes may fit the clues of a live game.
  byId("primer").querySelector("b")?.toggleAttribute("hidden", !!live);
  if (`${wrongCodes}` !== `${before?.wrongCodes}`)
    fill(
      byId("tries"),
      wrongCodes.length > 0 && say("padlock-tried"),
      ...wrongCodes.map((code) => h("s", {}, withSymbols(code))),
    );
}

/** Brings up what the player needs next: the notes to suppose in, the lock to open, or the reasons. */
function followNotes(panels: Panels, screen: LockScreen, before: LockScreen): void {
  const hasNewClue = screen.lock.clues.length > before.lock.clues.length;
  if (screen.isSupposing && !before.isSupposing) panels.showNotes(true);
  else if (hasNewClue && screen.live) panels.offerLock();
  else if (hasNewClue && !screen.ending) panels.close();
  else if (screen.spelled && screen.spelled !== before.spelled) panels.offerLock();
  else if (screen.ending?.isOpened === false && !before.ending && !screen.live)
    panels.openSolution();
}

function drawWrongTry(stage: Stage, { clues, text, lost }: WrongTry): void {
  stage.rattle();
  stage.say(withSymbols(lost ? say("padlock-lost", { said: text, count: lost }) : text), "bad");
  reveal(stage.clues[clues[0] ?? -1]);
  cue(CUES.rattle);
}

function drawEnding(
  stage: Stage,
  session: Session,
  ending: EndingView,
  before: LockScreen | undefined,
): void {
  if (JSON.stringify(ending) === JSON.stringify(before?.ending)) return;
  const { lock, hasRival } = session.screen;
  const code = h(
    "span",
    { class: "unseen" },
    `. ${say("padlock-code-is", { code: spoken(lock, ending.answer) })}`,
  );
  const words = h("span", {}, h("b", {}, ending.headline), ending.standing, code);
  stage.say(h("span", { class: "result" }, ending.stars !== null && stars(ending.stars), words));
  if (before?.ending) return;

  for (const [wheel, symbol] of ending.answer.entries()) stage.wheels[wheel]?.turnTo(symbol);
  stage.setOpened(true);
  const isLockedOut = !!session.screen.vault && !ending.isOpened;
  if (isLockedOut) byId("lock").classList.remove("opened");
  if (!ending.isOpened) {
    fill(byId("open"), say("padlock-shown"));
    set(byId("open"), { "aria-label": say("padlock-shown") });
  }
  prepareSharing();
  const spelled = ending.answer.map((symbol) => lock.alphabet[symbol]).join("");
  tellParent(ending.isOpened ? "solved" : "failed", { game: "lock", id: lock.id, code: spelled });
  if (!before) return;
  if (!isLockedOut) sound("spring");
  askToPersist();
  // On the result, not a button: a second Enter must not skip it.
  giveFocus(byId("say"));
  const isStillOnShow = (): boolean => session.screen.lock.id === lock.id;
  if (hasRival) onceWhole(() => isStillOnShow() && compareSoon(session.sharing(), isStillOnShow));
}
