import { randomSeed } from "../shared/device/random";
import { button, fill, h, range, set } from "../shared/ui/dom";
import { toastWithUndo } from "../shared/ui/toast";
import { type Draft, draft, whole } from "./draft";
import * as form from "./fields";
import { askToMake, type Maker } from "./maker";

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

type Written = Pick<Draft, "grid" | "daemons" | "buffer">;

const written = ({ grid, daemons, buffer }: Written): string =>
  JSON.stringify({ grid, daemons, buffer });

/** Puts a dealt board into the editor, with a way back to what it held. */
function startFrom(dealt: Written): void {
  const { grid, daemons, buffer, dealtBoard } = draft;
  const undo = (): void => form.change({ grid, daemons, buffer, dealtBoard });
  toastWithUndo("The dealt board has replaced your own.", undo);
  form.change({ ...dealt, dealtBoard: written(dealt) });
}

export function boardMaker(): Maker {
  const deals = () => !draft.writesBoard;
  let dealt: Written | undefined;
  const chooseMode = (writesBoard: boolean): void => {
    const isEdited = (draft.grid || draft.daemons) && written(draft) !== draft.dealtBoard;
    const start = writesBoard && !isEdited && dealt && { ...dealt, dealtBoard: written(dealt) };
    form.change({ writesBoard, ...start });
  };
  const restart = button({ class: "chip" }, () => dealt && startFrom(dealt), "Use the dealt board");
  form.watch(() => set(restart, { hidden: !dealt || written(dealt) === written(draft) }));

  const codes = { ...form.VERBATIM, autocapitalize: "characters", wrap: "off" };
  const byTier = { ...form.NUMERIC, placeholder: "as the tier" };
  const time = h("input", form.NUMERIC);
  const names = form.row();
  const again = form.dealAgain(() => ({
    boardSeed: randomSeed(),
    boardEdition: BUILT.boardEdition,
  }));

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
        form.row(restart),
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
        form.tucked("A set of boards", form.countField("boardCount")),
      ),
    ],
    async make() {
      const { grid, daemons, boardSeed: seed, boardEdition: edition } = draft;
      if (!deals())
        return askToMake("reviewBoard", {
          grid,
          daemons,
          buffer: whole(draft.buffer, "the buffer"),
        });
      return askToMake("dealBoards", {
        tier: Number(draft.tier),
        side: whole(draft.side, "the size"),
        buffer: whole(draft.slots, "the buffer"),
        lengths: draft.lengths.split(/[\s,]/).flatMap((n) => whole(n, "a daemon's length") ?? []),
        count: whole(draft.boardCount, "the number of puzzles") ?? 1,
        seed,
        edition,
      });
    },
    show({ board }) {
      if (!board) return [];
      set(time, { placeholder: board.seconds });
      const wanted = daemonNames(board.daemonCount);
      if (!names.contains(document.activeElement)) fill(names, ...wanted.map(nameField));
      if (!deals()) return [];
      dealt = { grid: board.grid, daemons: board.daemons, buffer: `${board.buffer}` };
      return [again];
    },
  };
}
