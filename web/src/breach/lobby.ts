import type { ArcadeView } from "../../generated/ArcadeView";
import { choice } from "../shared/choice";
import { button, byId, fill, h } from "../shared/dom";
import { messageOf, sentence } from "../shared/messages";
import { progress } from "../shared/saves";
import { readJson, write } from "../shared/storage";
import type { Routes } from "./app";
import { LOBBY } from "./keys";

interface Chosen {
  mode: "endless" | "classic" | "practice";
  tier: number;
}

const MODES = [
  { value: "endless", label: "Endless" },
  { value: "classic", label: "Classic" },
  { value: "practice", label: "Practice" },
] as const;

const ABOUT = {
  endless: "Each win moves you up a tier. Score all you can between two losses.",
  classic: "One timed board. The clock starts at your first pick.",
  practice: "No clock and no points, with undo and hints.",
};

export function drawLobby(view: ArcadeView, routes: Routes): void {
  const chosen: Chosen = {
    mode: "endless",
    tier: 2,
    ...(readJson(LOBBY) as Partial<Chosen> | null),
  };
  const offer = h("div", { class: "offer" });
  const remember = (change: Partial<Chosen>): void =>
    void write(LOBBY, JSON.stringify(Object.assign(chosen, change)));
  const drawOffer = (): void => {
    const { mode } = chosen;
    const fields =
      mode === "endless" ? endless(view, routes) : single(view, chosen, routes, remember);
    fill(offer, h("p", {}, ABOUT[mode]), ...fields);
  };
  const modes = choice("Mode", [...MODES], chosen.mode, (mode) => {
    remember({ mode });
    drawOffer();
  });
  drawOffer();
  fill(byId("lobby"), modes, offer, dealForm(routes));
  offer.querySelector<HTMLElement>(".main")?.focus();
}

function tierChoice(
  view: ArcadeView,
  legend: string,
  tier: number,
  highest: number,
  onChoose: (tier: number) => void,
): HTMLElement {
  const options = view.tiers.map((_, index) => ({
    value: index + 1,
    label: `${index + 1}`,
    disabled: index >= highest,
  }));
  return choice(legend, options, tier, onChoose);
}

function endless(view: ArcadeView, routes: Routes): HTMLElement[] {
  const { run } = view;
  const { bestScore, bestStreak, bestTier } = progress();
  let tier = 1;
  const resume = run.hasOpenBoard ? "Resume" : "Continue";
  return [
    button({ class: "key main" }, routes.continueRun, `${resume} run: tier ${run.tier}`),
    h(
      "p",
      { class: "facts" },
      `Streak ${run.streak} · best streak ${bestStreak} · best score ${bestScore}`,
    ),
    tierChoice(view, "Or start afresh from tier", tier, bestTier, (value) => {
      tier = value;
    }),
    button({ class: "key" }, () => routes.newRun(tier), "New run"),
  ];
}

function single(
  view: ArcadeView,
  chosen: Chosen,
  routes: Routes,
  remember: (change: Partial<Chosen>) => void,
): HTMLElement[] {
  const facts = h("p", { class: "facts" });
  const describe = (tier: number): void => {
    const { summary, seconds } = view.tiers[tier - 1] ?? {};
    remember({ tier });
    fill(facts, chosen.mode === "practice" ? summary : `${summary}, ${seconds} s`);
  };
  describe(chosen.tier);
  return [
    tierChoice(view, "Difficulty tier", chosen.tier, view.tiers.length, describe),
    facts,
    button(
      { class: "key main" },
      () => routes.dealAside(chosen.mode === "practice", chosen.tier),
      "Deal a board",
    ),
  ];
}

function dealForm(routes: Routes): HTMLElement {
  const input = h("input", {
    id: "deal-code",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    required: true,
  });
  const problem = h("p", { role: "alert" });
  const form = h(
    "form",
    { class: "deal-form" },
    h("label", { for: "deal-code" }, "Play a board by its ID or deal code"),
    h("div", { class: "row" }, input, h("button", { class: "key" }, "Deal")),
    problem,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      routes.open(input.value);
    } catch (error) {
      fill(problem, sentence(messageOf(error)));
      problem.scrollIntoView({ block: "nearest" });
    }
  };
  return form;
}
