import { cardOf } from "../engine/card.ts";
import { trapNamed } from "../engine/lookup.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Trap } from "../engine/state.ts";
import type { Situation } from "../engine/table.ts";
import type { SheetKind } from "../formats/print/sheets.ts";
import type { PrintFormat } from "../formats/print/writers.ts";
import { situationAtStart } from "../formats/scene-cards.ts";
import { BadInput, type Invocation } from "./context.ts";
import { openScene } from "./scene-file.ts";
import { printJson } from "./terminal.ts";

export interface CardOptions {
  format?: PrintFormat;
  sheet?: SheetKind;
  trap?: string;
  party?: string;
  out?: string;
  force?: boolean;
  json?: boolean;
}

/** With none, the card is for the terminal. That is the GM's, so it is never the answer to `--sheet`. */
function formatOf({ format, out, sheet }: CardOptions): CardOptions["format"] {
  if (format || out === undefined) return format ?? (sheet && "markdown");
  if (/\.html?$/i.test(out)) return "html";
  if (/\.(md|markdown)$/i.test(out)) return "markdown";
  throw new BadInput(`${out}: Name a file that ends in .html or .md, or add --format. For a PDF, print the HTML.`);
}

function trapsChosen(situation: Situation, name: string | undefined): Trap[] {
  try {
    return name === undefined ? situation.state.traps : [trapNamed(situation, name)];
  } catch (error) {
    throw error instanceof Refusal ? new BadInput(error.message) : error;
  }
}

export async function card(file: string, options: CardOptions, invocation: Invocation): Promise<void> {
  const format = formatOf(options);
  const situation = situationAtStart(await openScene(file, invocation, options.party));
  const traps = trapsChosen(situation, options.trap);
  if (format === undefined) {
    const cards = traps.map((trap) => cardOf(situation, trap));
    if (!options.json) return (await import("./layout/cards.ts")).printCards(invocation, cards);
    return printJson(invocation.stdout, {
      traps: Object.fromEntries(cards.map(({ name, numbers }) => [name, numbers])),
    });
  }
  const { printPages } = await import("./pages.ts");
  await printPages(situation, traps, { ...options, format }, invocation);
}
