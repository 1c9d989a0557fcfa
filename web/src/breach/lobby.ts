import { dayName, today } from "../shared/calendar";
import { choice } from "../shared/choice";
import { button, byId, fill, h } from "../shared/dom";
import { messageOf, sentence } from "../shared/messages";
import { progress } from "../shared/results";
import { readJson, write } from "../shared/storage";
import type { Routes } from "./app";
import type { Arcade } from "./arcade";
import { LOBBY } from "./keys";

interface Chosen {
  mode: (typeof MODES)[number]["value"];
  tier: number;
}

const MODES = [
  { value: "endless", label: "Endless" },
  { value: "daily", label: "Daily" },
  { value: "classic", label: "Classic" },
  { value: "practice", label: "Practice" },
] as const;

const ABOUT = {
  endless: "Each win moves you up a tier. A loss resets your score.",
  daily: "The same board for everyone, harder as the week goes on. Your first attempt counts.",
  classic: "One timed board. The clock starts at your first pick.",
  practice: "No clock and no points, with undo and hints.",
};

export function drawLobby(arcade: Arcade, routes: Routes): void {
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
    const fields = { endless, daily, classic: single, practice: single }[mode];
    fill(offer, h("p", {}, ABOUT[mode]), ...fields(arcade, routes, chosen, remember));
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
  arcade: Arcade,
  legend: string,
  tier: number,
  highest: number,
  onChoose: (tier: number) => void,
): HTMLElement {
  const options = arcade.tiers.map((_, index) => ({
    value: index + 1,
    label: `${index + 1}`,
    disabled: index >= highest,
  }));
  return choice(legend, options, tier, onChoose);
}

function endless(arcade: Arcade, routes: Routes): HTMLElement[] {
  const { run } = arcade.view;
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
    tierChoice(arcade, "Or start afresh from tier", tier, bestTier, (value) => {
      tier = value;
    }),
    button({ class: "key" }, () => routes.newRun(tier), "New run"),
  ];
}

function daily(_: Arcade, routes: Routes): HTMLElement[] {
  const open = (): void => routes.open({ id: "", day: today() });
  return [
    button({ class: "key main" }, open, `Today’s board: ${dayName(today())}`),
    h(
      "p",
      { class: "facts" },
      `Daily streak ${progress().streak} · `,
      h("a", { href: "../progress/" }, "past days"),
    ),
  ];
}

function single(
  arcade: Arcade,
  routes: Routes,
  chosen: Chosen,
  remember: (change: Partial<Chosen>) => void,
): HTMLElement[] {
  const facts = h("p", { class: "facts" });
  const describe = (tier: number): void => {
    const { summary, seconds } = arcade.tiers[tier - 1] ?? {};
    remember({ tier });
    fill(facts, chosen.mode === "practice" ? summary : `${summary}, ${seconds} s`);
  };
  describe(chosen.tier);
  return [
    tierChoice(arcade, "Difficulty tier", chosen.tier, arcade.tiers.length, describe),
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
    h("div", { class: "actions" }, input, h("button", { class: "key" }, "Deal")),
    problem,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      routes.open({ id: input.value });
    } catch (error) {
      fill(problem, sentence(messageOf(error)));
      problem.scrollIntoView({ block: "nearest" });
    }
  };
  return form;
}
