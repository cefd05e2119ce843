import type { Trap } from "../engine/state.ts";
import type { Situation } from "../engine/table.ts";
import { printoutOf } from "../formats/print/sheets.ts";
import { type PrintFormat, WRITERS } from "../formats/print/writers.ts";
import type { CardOptions } from "./card.ts";
import type { Invocation } from "./context.ts";
import { saveFile } from "./save-file.ts";
import { inert, inertLines } from "./terminal.ts";

/** Pages to print or to paste, on standard output or in a file. */
export async function printPages(
  situation: Situation,
  traps: Trap[],
  { format, sheet = "gm", out, force }: CardOptions & { format: PrintFormat },
  { stdout }: Invocation,
): Promise<void> {
  const text = WRITERS[format](printoutOf(situation, sheet, traps));
  if (out === undefined) return void stdout.write(inertLines(text));
  await saveFile(out, text, force);
  stdout.write(`Saved in ${inert(out)}.\n`);
}
