import type { LobbyView, RunView } from "../../../generated/types";
import { isNewer } from "../../shared/site/refusal";
import { giveFocus } from "../../shared/ui/attention";
import { choice } from "../../shared/ui/choice";
import { byId, fill, h, set } from "../../shared/ui/dom";
import { problemOf } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import { type Choice, rememberChoice } from "../choice";
import type { State } from "../state";
import { key, keyRow } from "../view/key";
import { goToHeist, startHeist } from "./heist";
import { page } from "./page";
import { street } from "./street";

const ABOUT = {
  heist: say("lobby-about-heist"),
  endless: say("lobby-about-endless"),
  daily: say("lobby-about-daily"),
  classic: say("lobby-about-classic"),
  practice: say("lobby-about-practice"),
};

const offer = h("div", { class: "offer stack" });
const tierFacts = h("p", { class: "facts" });
const problem = h("p", { role: "alert" });

const choose = (change: Partial<Choice>): void => page.update({ choice: rememberChoice(change) });

/** Rebuilds the controls only when their content has changed, since that loses the focus. */
export function drawLobby(
  state: State,
  before: State | undefined,
  lobby: LobbyView,
  run: RunView,
): void {
  const { mode, tier } = state.choice;
  const fingerprint = (it: State): string =>
    JSON.stringify([it.lobby, it.screen?.run, it.choice.mode]);
  if (!before || fingerprint(state) !== fingerprint(before)) {
    const fields = { heist, endless, daily, classic: single, practice: single }[mode];
    fill(offer, h("p", {}, ABOUT[mode]), ...fields(lobby, run, state));
  }
  const { summary = "", seconds = 0 } = lobby.tiers[tier - 1] ?? {};
  const level = lobby.heists[state.choice.level - 1];
  if (mode === "heist")
    fill(tierFacts, h("b", {}, level?.name), `: ${level?.summary}`, h("br"), level?.bests);
  else
    fill(tierFacts, mode === "practice" ? summary : say("lobby-tier-timed", { summary, seconds }));
  set(offer, { "aria-busy": !!state.isBusy && "true" });
  fill(problem, state.problem);
  if (state.problem) problem.scrollIntoView({ block: "nearest" });
  if (before?.lobby) return;
  const modes = street(mode, (mode) => choose({ mode }));
  fill(byId("lobby"), modes, offer, linkForm());
  giveFocus(offer.querySelector<HTMLElement>(".main"), { preventScroll: true });
}

function tierOptions({ tiers }: LobbyView, highest = tiers.length) {
  return tiers.map((_, index) => ({
    value: index + 1,
    label: `${index + 1}`,
    disabled: index >= highest,
  }));
}

function heist(lobby: LobbyView, _: RunView, state: State): HTMLElement[] {
  const { heists, heistUnderWay, weeklyHeist, isWeeklyPlayed } = lobby;
  const levels = heists.map((_, index) => ({ value: index + 1, label: `${index + 1}` }));
  const weekly = `${say("lobby-weekly")}${isWeeklyPlayed ? " ✓" : ""}`;
  const resume = ([code, name]: [string, string]): HTMLElement =>
    key(say("lobby-resume-heist", { name }), () => goToHeist(code), "main");
  const start = (): void => startHeist(page.state.choice.level);
  return [
    ...(heistUnderWay ? [resume(heistUnderWay)] : []),
    choice(say("lobby-level"), levels, state.choice.level, (level) => choose({ level })),
    tierFacts,
    keyRow(
      key(say("lobby-start-heist"), start, heistUnderWay ? "" : "main"),
      key(weekly, () => goToHeist(weeklyHeist)),
    ),
  ];
}

function endless(lobby: LobbyView, run: RunView, { startingTier }: State): HTMLElement[] {
  const { bestScore, bestStreak, bestTier } = lobby;
  const { tier } = run;
  const resume = run.hasOpenBoard
    ? say("lobby-resume-run", { tier })
    : say("lobby-continue-run", { tier });
  const facts = say("lobby-bests", { streak: run.streak, best: bestStreak, score: bestScore });
  return [
    key(resume, () => page.goTo("continueRun"), "main"),
    h("p", { class: "facts" }, facts),
    choice(say("lobby-afresh"), tierOptions(lobby, bestTier), startingTier, (startingTier) =>
      page.update({ startingTier }),
    ),
    key(say("lobby-new-run"), () => page.goTo({ newRun: { tier: page.state.startingTier } })),
    h("p", { class: "facts" }, say("lobby-run-waits")),
  ];
}

function daily({ today, isDailyPlayed, dailyStreak }: LobbyView): HTMLElement[] {
  const label = isDailyPlayed
    ? say("lobby-today-result", { today })
    : say("lobby-today-board", { today });
  const past = h("a", { href: "../progress/" }, say("lobby-past-days"));
  return [
    key(label, () => page.goTo("openDaily"), "main"),
    h("p", { class: "facts" }, say("lobby-streak", { count: dailyStreak }), " · ", past),
  ];
}

function single(lobby: LobbyView, _: RunView, state: State): HTMLElement[] {
  const deal = (): void =>
    page.goTo({
      deal: { tier: page.state.choice.tier, isPractice: page.state.choice.mode === "practice" },
    });
  return [
    choice(say("lobby-tier"), tierOptions(lobby), state.choice.tier, (tier) => choose({ tier })),
    tierFacts,
    key(say("lobby-deal-board"), deal, "main"),
  ];
}

function linkForm(): HTMLElement {
  const input = h("input", {
    id: "deal-code",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    required: true,
    value: page.keptText(),
  });
  const form = h(
    "form",
    { class: "deal-form" },
    h("label", { for: "deal-code" }, say("lobby-by-link")),
    keyRow(input, h("button", { class: "key" }, say("lobby-deal"))),
    problem,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    page.openLink(input.value).catch((error) => {
      if (isNewer(error)) page.offerUpdate(error, input.value);
      else page.update({ problem: problemOf(error) });
    });
  };
  return form;
}
