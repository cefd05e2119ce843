import { cardOf } from "../../engine/card.ts";
import { NoOddsError, oddsOf, type TrapOdds, threatText } from "../../engine/odds/odds.ts";
import type { Trap } from "../../engine/state.ts";
import type { Situation } from "../../engine/table.ts";
import { OddsLimitError } from "../../odds/limit.ts";
import { type Block, entryBlocks, type Leaf, tableBlocks } from "./printout.ts";

function oddsBlocks(odds: TrapOdds | string, omitted: readonly string[]): Block[] {
  if (typeof odds === "string") return [{ kind: "text", text: odds }];
  const { verdict, threat, notes, tables, advice } = odds;
  const sentences = [verdict, threatText(threat), ...notes, ...advice.map(({ text }) => text)];
  return [
    { kind: "text", text: sentences.join(" ") },
    { kind: "beside", tables: tables.filter(({ title }) => !omitted.includes(title)).flatMap(tableBlocks) },
  ];
}

/** A card is still of use without its odds, so it says why it has none. */
function chancesOf(situation: Situation, traps: readonly Trap[]): (TrapOdds | string)[] {
  try {
    return oddsOf(situation, undefined, traps);
  } catch (error) {
    if (!(error instanceof NoOddsError || error instanceof OddsLimitError)) throw error;
    return traps.map(() => error.message);
  }
}

function gmCard(situation: Situation, trap: Trap, odds: TrapOdds | string): Leaf {
  const { name, kind, stats, entries, texts } = cardOf(situation, trap);
  const aids = situation.ruleset.paper?.(situation, trap);
  const { lookups = [], omitted = [] } = aids ?? {};
  const numbers = stats.map(({ label, value, working = "" }) => [label, value, working]);
  const running: Block[] = aids
    ? [
        { kind: "heading", text: "Running it" },
        ...entryBlocks(aids.procedure),
        ...tableBlocks(aids.targets),
        { kind: "tracks", tracks: aids.tracks },
      ]
    : [];
  return {
    kind: "page",
    title: name,
    blocks: [
      { kind: "aside", text: `${kind} · ${situation.ruleset.title} · for the GM` },
      ...entryBlocks(texts),
      { kind: "tiles", title: "", columns: ["Number", "Value", "Sum"], rows: numbers },
      ...entryBlocks(entries.filter(({ label }) => !omitted.includes(label))),
      ...lookups.map((table): Block => ({ kind: "tiles", ...table })),
      ...running,
      { kind: "heading", text: "The party's chances" },
      ...oddsBlocks(odds, omitted),
    ],
  };
}

export function gmCards(situation: Situation, traps: readonly Trap[]): Leaf[] {
  const chances = chancesOf(situation, traps);
  return traps.map((trap, at) => gmCard(situation, trap, chances[at] ?? ""));
}
