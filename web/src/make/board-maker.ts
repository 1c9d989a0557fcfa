import { randomSeed } from "../shared/device/random";
import { button, fill, h, range, set } from "../shared/ui/dom";
import { field } from "../shared/ui/parts";
import { toastWithUndo } from "../shared/ui/toast";
import { say } from "../shared/words/say";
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
  return field(say("make-daemon-name", { number: daemon + 1 }), box);
}

type Written = Pick<Draft, "grid" | "daemons" | "buffer">;

const written = ({ grid, daemons, buffer }: Written): string =>
  JSON.stringify({ grid, daemons, buffer });

/** Puts a dealt board into the editor, with a way back to what it held. */
function startFrom(dealt: Written): void {
  const { grid, daemons, buffer, dealtBoard } = draft;
  const undo = (): void => form.change({ grid, daemons, buffer, dealtBoard });
  toastWithUndo(say("make-board-replaced"), undo);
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
  const useDealt = () => dealt && startFrom(dealt);
  const restart = button({ class: "chip" }, useDealt, say("make-use-dealt-board"));
  form.watch(() => set(restart, { hidden: !dealt || written(dealt) === written(draft) }));

  const codes = { ...form.VERBATIM, autocapitalize: "characters", wrap: "off" };
  const byTier = { ...form.NUMERIC, placeholder: say("make-by-tier") };
  const tiers = [..."123456"].map((tier): [string, string] => [tier, tier]);
  const time = h("input", form.NUMERIC);
  const names = form.row();
  const again = form.dealAgain(() => ({
    boardSeed: randomSeed(),
    boardEdition: BUILT.boardEdition,
  }));

  return {
    main: [
      form.when(deals, form.toggle(say("make-tier"), form.slot("tier"), tiers)),
      form.when(
        () => !deals(),
        form.area(say("make-grid"), form.slot("grid"), { ...codes, rows: 7 }),
        form.area(say("make-daemons"), form.slot("daemons"), { ...codes, rows: 4 }),
        form.input(say("make-buffer"), form.slot("buffer"), form.NUMERIC),
        form.row(restart),
      ),
    ],
    more: [
      form.tucked(
        say("make-board-shape"),
        form.tick(say("make-by-hand"), { get: () => !deals(), set: chooseMode }),
        form.when(
          deals,
          form.row(
            form.input(say("make-side"), form.slot("side"), byTier),
            form.input(say("make-slots"), form.slot("slots"), byTier),
          ),
          form.input(say("make-lengths"), form.slot("lengths"), {
            placeholder: say("make-lengths-example"),
          }),
        ),
      ),
      form.tucked(
        say("make-names-and-time"),
        names,
        form.bound(say("make-seconds"), form.slot("seconds"), time),
      ),
      form.when(deals, form.tucked(say("make-boards"), form.countField("boardCount"))),
    ],
    async make() {
      const { grid, daemons, boardSeed: seed, boardEdition: edition } = draft;
      if (!deals())
        return askToMake("reviewBoard", {
          grid,
          daemons,
          buffer: whole(draft.buffer, say("make-buffer")),
        });
      return askToMake("dealBoards", {
        tier: Number(draft.tier),
        side: whole(draft.side, say("make-side")),
        buffer: whole(draft.slots, say("make-slots")),
        lengths: draft.lengths.split(/[\s,]/).flatMap((n) => whole(n, say("make-lengths")) ?? []),
        count: whole(draft.boardCount, say("make-count")) ?? 1,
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
