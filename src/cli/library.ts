import { bandNamed, GenerationError, type TrapFilters } from "../engine/generator/generation.ts";
import { NoOddsError, threatName } from "../engine/odds/odds.ts";
import { quoted, sameName, sameWord, suggestion } from "../engine/schema/words.ts";
import { type LibraryEntry, type LibraryMatch, readLibrary, searchLibrary } from "../formats/library.ts";
import { situationAtStart } from "../formats/scene-cards.ts";
import { shippedScenes } from "../server/shipped.ts";
import { BadInput, type Invocation } from "./context.ts";
import { printCards } from "./layout/cards.ts";
import { Page } from "./layout/page.ts";
import { openScene } from "./scene-file.ts";
import { printJson } from "./terminal.ts";

export interface LibraryOptions extends TrapFilters {
  ruleset?: string;
  against?: string;
  threat?: string;
  scene?: boolean;
  json?: boolean;
}

function refuseUnknownWords(entries: readonly LibraryEntry[], options: LibraryOptions): void {
  for (const [filter, field] of [
    ["ruleset", "ruleset"],
    ["theme", "themes"],
    ["trigger", "triggers"],
    ["type", "types"],
  ] as const) {
    const wanted = options[filter];
    const known = [...new Set(entries.flatMap((entry) => entry[field]))].sort();
    if (wanted === undefined || known.some((word) => sameWord(word, wanted))) continue;
    const hint = suggestion(wanted, known) || ` Use one of: ${known.join(", ")}.`;
    throw new BadInput(`No trap in the library has the ${filter} ${quoted(wanted)}.${hint}`);
  }
}

async function find(words: string, options: LibraryOptions, invocation: Invocation): Promise<LibraryMatch[]> {
  if (options.threat !== undefined && options.against === undefined) {
    throw new BadInput("A threat depends on the party. Name a scene that has one, with --against.");
  }
  const { entries } = readLibrary(shippedScenes("library"), await invocation.rulesets());
  refuseUnknownWords(entries, options);
  const against =
    options.against === undefined ? undefined : situationAtStart(await openScene(options.against, invocation));
  const named = entries.filter(({ id, title }) =>
    [id, title, title.replace(/^the /i, "")].some((name) => sameName(name, words)),
  );
  try {
    const query = { ...options, against, threat: options.threat === undefined ? undefined : bandNamed(options.threat) };
    return named.length > 0 ? searchLibrary(named, query) : searchLibrary(entries, { ...query, words });
  } catch (error) {
    throw error instanceof NoOddsError || error instanceof GenerationError ? new BadInput(error.message) : error;
  }
}

const threatCell = (threat: number): string => `${threatName(threat)}, ${Math.round(threat * 100)}%`;

function printList(invocation: Invocation, matches: readonly LibraryMatch[]): void {
  const page = new Page(invocation);
  for (const { entry, threat } of matches) {
    page.line(
      [entry.title, "bold"],
      `  ${entry.id}`,
      threat === undefined ? "" : [`  ${threatCell(threat)}`, "yellow"],
    );
    page.hanging("  ", [`${entry.cards[0]?.kind} · ${entry.themes.join(", ")}`, "dim"]);
  }
  page.gap();
  page.line(
    matches.length > 0 ? "Name one to see its card, and add --scene for its file." : "No trap in the library matches.",
  );
  page.print();
}

export async function library(words: string, options: LibraryOptions, invocation: Invocation): Promise<void> {
  const matches = await find(words, options, invocation);
  const only = matches.length === 1 ? matches[0] : undefined;
  if (options.scene) {
    if (!only)
      throw new BadInput(`--scene prints one trap, but ${matches.length} match. Name one by its id or its title.`);
    if (!options.json) return void invocation.stdout.write(only.entry.text);
  }
  if (options.json) {
    const entries = matches.map(({ entry: { text: _file, cards: _cards, ...entry }, threat }) => ({
      ...entry,
      threat,
    }));
    return printJson(invocation.stdout, { entries });
  }
  if (!only) return printList(invocation, matches);
  printCards(invocation, only.entry.cards);
  if (only.threat !== undefined) invocation.stdout.write(`Threat to this party: ${threatCell(only.threat)}.\n`);
}
