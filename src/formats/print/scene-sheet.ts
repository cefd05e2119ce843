import { cardOf, entry } from "../../engine/card.ts";
import { cellText, sectionsOf } from "../../engine/columns.ts";
import { type CharacterSheet, linksOf } from "../../engine/schema/sheets.ts";
import { counted, listed } from "../../engine/schema/words.ts";
import type { Trap } from "../../engine/state.ts";
import type { Situation } from "../../engine/table.ts";
import { type Block, entryBlocks, type Leaf, tableBlocks } from "./printout.ts";

const section = (text: string, blocks: Block[]): Block[] =>
  blocks.length > 0 ? [{ kind: "heading", text }, ...blocks] : [];

/** A column in which nobody has anything is left out. */
function characterBlocks({ ruleset }: Situation, sheets: readonly CharacterSheet[]): Block[] {
  if (sheets.length === 0) return [];
  const tables = sectionsOf(ruleset, sheets).flatMap(({ title, columns }) => {
    const used = columns.filter((column) => sheets.some((sheet) => cellText(sheet, column) !== ""));
    return tableBlocks({
      title: "",
      columns: [title, ...used.map(({ label }) => label)],
      rows: sheets.map((sheet) => [sheet.name, ...used.map((column) => cellText(sheet, column) || "–")]),
    });
  });
  return [{ kind: "beside", tables }];
}

function trapBlocks(situation: Situation, trap: Trap): Block[] {
  const { name, kind, stats, entries, texts } = cardOf(situation, trap);
  const numbers = stats.map(({ label, value }) => `${label} ${value}`).join(" · ");
  return [
    { kind: "subheading", text: name },
    { kind: "aside", text: kind },
    ...entryBlocks([
      ...texts,
      ...entry("Numbers", numbers),
      ...entries,
      ...entry("Known to", listed(trap.sheet.knownTo)),
    ]),
  ];
}

function chainBlocks(traps: readonly Trap[]): Block[] {
  const rows = traps.flatMap(({ sheet }) =>
    linksOf(sheet).map(({ trap, after }) => [sheet.name, trap, after ? `after ${counted(after, "round")}` : "at once"]),
  );
  return tableBlocks({ title: "", columns: ["Trap", "Sets off", "When"], rows });
}

export function sceneSheet(situation: Situation, traps: readonly Trap[]): Leaf {
  const sheets = situation.state.characters.map(({ sheet }) => sheet);
  const cast = (npc: boolean): Block[] =>
    characterBlocks(
      situation,
      sheets.filter((sheet) => sheet.npc === npc),
    );
  return {
    kind: "page",
    title: situation.stage.setting.name ?? "The scene",
    blocks: [
      { kind: "aside", text: `${counted(traps.length, "trap")} · ${situation.ruleset.title} · for the GM` },
      ...section("The party", cast(false)),
      ...section("Monsters", cast(true)),
      ...section(
        "Traps",
        traps.flatMap((trap) => trapBlocks(situation, trap)),
      ),
      ...section("Chains", chainBlocks(traps)),
    ],
  };
}
