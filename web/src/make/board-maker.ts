import { fill, h, range, set } from "../shared/dom";
import { draft, whole } from "./draft";
import * as form from "./fields";
import type { Maker } from "./maker";

/** One for each of `count` daemons. */
export function daemonNames(count: number): string[] {
  const names = draft.names.split("\n");
  return range(count).map((daemon) => names[daemon] ?? "");
}

function nameField(name: string, daemon: number): HTMLElement {
  const box = h("input", { value: name });
  box.oninput = () => {
    const names = draft.names.split("\n");
    names[daemon] = box.value;
    form.change({ names: names.join("\n") });
  };
  return h("label", { class: "field" }, `Name of daemon ${daemon + 1}`, box);
}

export function boardMaker(): Maker {
  const deals = () => !draft.writesBoard;
  let dealt: { grid: string; daemons: string; buffer: string } | undefined;
  const chooseMode = (writesBoard: boolean): void => {
    const dealtBoard = JSON.stringify(dealt);
    const { grid, daemons, buffer } = draft;
    if (writesBoard && dealt && dealtBoard !== draft.dealtBoard) {
      const isEdited = grid && JSON.stringify({ grid, daemons, buffer }) !== draft.dealtBoard;
      if (!isEdited || confirm("Replace the board that you edited with this new one?"))
        Object.assign(draft, dealt, { dealtBoard });
    }
    form.change({ writesBoard });
  };

  const codes = { ...form.VERBATIM, autocapitalize: "characters", wrap: "off" };
  const byTier = { ...form.NUMERIC, placeholder: "as the tier" };
  const time = h("input", form.NUMERIC);
  const names = form.row();
  const again = form.dealAgain();

  return {
    main: [
      form.toggle(
        "Board",
        "writesBoard",
        [
          [false, "Dealt for me"],
          [true, "Edit by hand"],
        ],
        chooseMode,
      ),
      form.when(
        deals,
        form.toggle(
          "Tier",
          "tier",
          [..."123456"].map((tier) => [tier, tier]),
        ),
      ),
      form.when(
        () => !deals(),
        form.bound("Grid, a row a line", "grid", h("textarea", { ...codes, rows: 7 })),
        form.bound("Daemons, one a line", "daemons", h("textarea", { ...codes, rows: 4 })),
        form.input("Buffer", "buffer", form.NUMERIC),
      ),
    ],
    more: [
      form.tucked(
        "Names and time",
        names,
        form.bound("Seconds, or 0 for no clock", "seconds", time),
      ),
      form.when(
        deals,
        form.tucked(
          "Size, buffer and daemons",
          form.row(
            form.input("Cells a side", "side", byTier),
            form.input("Buffer slots", "slots", byTier),
          ),
          form.input("Each daemon's length", "lengths", { placeholder: "such as 2 3 4" }),
        ),
        form.tucked("A set of boards", form.countField()),
      ),
    ],
    request() {
      if (!deals())
        return ["reviewBoard", draft.grid, draft.daemons, whole(draft.buffer, "the buffer") ?? 0];
      const lengths = draft.lengths
        .split(/[\s,]/)
        .flatMap((n) => whole(n, "a daemon's length") ?? []);
      return [
        "dealBoards",
        Number(draft.tier),
        whole(draft.side, "the size"),
        whole(draft.slots, "the buffer"),
        Uint32Array.from(lengths),
        whole(draft.count, "the number of puzzles") ?? 1,
        draft.seed,
      ];
    },
    show({ draft: grid, board }) {
      if (!board) return [];
      set(time, { placeholder: board.seconds });
      if (names.childElementCount !== board.daemons.length)
        fill(names, ...daemonNames(board.daemons.length).map(nameField));
      if (!deals()) return [];
      dealt = { grid, daemons: board.daemons.join("\n"), buffer: `${board.buffer}` };
      return [again];
    },
  };
}
