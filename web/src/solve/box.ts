import { byId } from "../shared/ui/dom";

export const box = byId("box") as HTMLTextAreaElement;

export function selectLine(line: number): void {
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (line - 2)) / lines.length;
}
