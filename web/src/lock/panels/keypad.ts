import { button, fill, h, isCharacter, isGameKey, range, set } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import type { Session } from "../session";
import type { Stage } from "../stage/stage";
import type { Panel } from "./panel";

/** Sets one wheel after another, from `wheel` to the last. */
export function keypadPanel(
  session: Session,
  stage: Stage,
  wheel: number,
  close: () => void,
): Panel {
  const { alphabet, wheels } = session.screen.lock;
  let current = wheel;
  /** The keys of the current wheel. */
  let own: HTMLButtonElement[] = [];
  const moveTo = (next: number): void => {
    current = next;
    if (current < wheels) draw();
    else close();
  };
  const press = (symbol: number): void => {
    if (stage.wheels[current]?.turnTo(symbol)) moveTo(current + 1);
  };

  const places = range(wheels).map((place) => button({}, () => moveTo(place)));
  const code = h(
    "div",
    { class: "keypad-code" },
    ...places,
    button({ class: "pill" }, close, say("padlock-done")),
  );
  const keys = alphabet.map((text, symbol) =>
    button({ class: "tile", "data-symbol": text }, () => press(symbol), text),
  );
  const pad = h("div", { class: "keys", role: "group", "data-repeats": true });
  pad.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (isGameKey(event) && isCharacter(event)) {
      if (stage.typeAt(current, event)) moveTo(current + 1);
    } else if (step) own[own.indexOf(event.target as HTMLButtonElement) + step]?.focus();
    else return;
    event.preventDefault();
  };
  const most = Math.max(...stage.wheels.map(({ symbols }) => symbols.length));
  const rows = most <= 6 ? 1 : Math.max(2, Math.ceil(most / 9));
  pad.style.setProperty("--columns", `${Math.ceil(most / rows)}`);

  /** Shows a wheel's keys. On a word lock each wheel has its own. */
  const showKeys = (wanted: HTMLButtonElement[]): void => {
    if (wanted.length === own.length && wanted.every((key, at) => key === own[at])) return;
    const hadFocus = pad.contains(document.activeElement);
    own = wanted;
    fill(pad, ...own);
    if (hadFocus) keys[stage.dial[current] ?? 0]?.focus();
  };

  const draw = (): undefined => {
    showKeys(stage.wheels[current]?.symbols.flatMap((symbol) => keys[symbol] ?? []) ?? own);
    set(pad, { "aria-label": say("padlock-keypad", { wheel: current + 1 }) });
    for (const [place, element] of places.entries()) {
      const shown = alphabet[stage.dial[place] ?? 0];
      set(element, {
        "data-symbol": shown,
        "aria-pressed": `${place === current}`,
        "aria-label": say("padlock-wheel-shows", { wheel: place + 1, symbol: shown ?? "" }),
      });
      fill(element, shown);
    }
    for (const [symbol, key] of keys.entries()) {
      const note = session.screen.notes[current + 1]?.[symbol];
      set(key, { "data-mark": note?.mark, "data-pencil": note?.isPencil && "mark" });
    }
  };
  return {
    name: "keypad",
    content: [code, pad],
    draw,
    focus: () => keys[stage.dial[wheel] ?? 0]?.focus(),
  };
}
