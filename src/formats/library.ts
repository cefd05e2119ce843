import { cardsOf, type TrapCard } from "../engine/card.ts";
import { freeName, type TrapFilters } from "../engine/generator/generation.ts";
import { bandOf, type ThreatBand, threatOf, withDraft } from "../engine/odds/odds.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { TrapSheet } from "../engine/schema/sheets.ts";
import { foldName, sameWord } from "../engine/schema/words.ts";
import type { Situation } from "../engine/table.ts";
import type { FileFault } from "./fault.ts";
import { readScene } from "./scene.ts";
import { situationAtStart } from "./scene-cards.ts";

/** One ready-made trap, or a chain of them. */
export interface LibraryEntry {
  /** The ruleset and the file's name, as in `atomic/live-puddle`. */
  id: string;
  ruleset: string;
  title: string;
  /** A chain starts with the first. */
  traps: TrapSheet[];
  cards: TrapCard[];
  themes: string[];
  triggers: string[];
  types: string[];
  /** The scene file. */
  text: string;
}

export interface Library {
  /** By ruleset, then by title. */
  entries: LibraryEntry[];
  /** By path: the files that could not be read. */
  faults: Record<string, readonly FileFault[]>;
}

export interface LibraryQuery extends TrapFilters {
  /** Each must start a word somewhere in the entry. */
  words?: string | undefined;
  ruleset?: string | undefined;
  /** A scene with a party. Only the entries of its game are found, each with its threat to them. */
  against?: Situation | undefined;
  /** It needs `against`. */
  threat?: ThreatBand | undefined;
}

export interface LibraryMatch {
  entry: LibraryEntry;
  /** That of its most dangerous trap. */
  threat?: number;
}

const unique = (words: readonly string[]): string[] => [...new Set(words)];

/** All of an entry that follows from its traps. */
export function contentsOf(situation: Situation): Omit<LibraryEntry, "id" | "title" | "text"> {
  const { ruleset, state } = situation;
  const traps = state.traps.map(({ sheet }) => sheet);
  const sorts = traps.flatMap((sheet) => ruleset.generator?.sortOf(sheet) ?? []);
  return {
    ruleset: ruleset.id,
    traps,
    cards: cardsOf(situation),
    themes: unique(traps.flatMap((sheet) => sheet.themes ?? [])),
    triggers: unique(sorts.map((sort) => sort.trigger)),
    types: unique(sorts.flatMap((sort) => sort.types)),
  };
}

/** Reads scene files, given as their texts by path. */
export function readLibrary(files: Readonly<Record<string, string>>, rulesets: readonly Ruleset[]): Library {
  const library: Library = { entries: [], faults: {} };
  for (const [path, text] of Object.entries(files)) {
    const reading = readScene(text, rulesets);
    const first = reading.ok ? reading.scene.traps[0] : undefined;
    if (!reading.ok || !first) {
      library.faults[path] = reading.ok
        ? [{ line: 0, column: 0, message: "This scene has no traps." }]
        : reading.faults;
      continue;
    }
    library.entries.push({
      id: `${reading.ruleset.id}/${path.replace(/^.*[/\\]/, "").replace(/\.\w+$/, "")}`,
      title: reading.scene.name ?? first.name,
      text,
      ...contentsOf(situationAtStart(reading)),
    });
  }
  const key = ({ ruleset, title }: LibraryEntry): string => `${ruleset} ${title.replace(/^the /i, "")}`;
  library.entries.sort((one, other) => key(one).localeCompare(key(other), "en"));
  return library;
}

const wordsIn = (text: string): string[] =>
  foldName(text)
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

function mentions(texts: readonly string[], wanted: readonly string[]): boolean {
  const words = texts.flatMap(wordsIn);
  return wanted.every((start) => words.some((word) => word.startsWith(start)));
}

const headingsOf = (entry: LibraryEntry): string[] => [entry.title, ...entry.themes, ...entry.triggers, ...entry.types];

const textsOf = (entry: LibraryEntry): string[] => [
  ...headingsOf(entry),
  ...entry.cards.flatMap(({ name, kind, entries, texts }) => [
    name,
    kind,
    ...[...entries, ...texts].map(({ text }) => text),
  ]),
];

export function threatOfEntry(situation: Situation, entry: Pick<LibraryEntry, "traps">): number {
  const drafts = entry.traps.map((sheet) => withDraft(situation, sheet));
  return Math.max(...drafts.map((draft) => threatOf(draft.situation, draft.trap)));
}

/** The entries that pass every filter. Those with the words in their title or themes come first. */
export function searchLibrary(entries: readonly LibraryEntry[], query: LibraryQuery = {}): LibraryMatch[] {
  const { against, threat } = query;
  const wanted = wordsIn(query.words ?? "");
  const among = (words: readonly string[], word: string | undefined): boolean =>
    word === undefined || words.some((each) => sameWord(each, word));
  const rank = (entry: LibraryEntry): number => (mentions(headingsOf(entry), wanted) ? 0 : 1);
  return entries
    .filter(
      (entry) =>
        among([entry.ruleset], query.ruleset) &&
        among([entry.ruleset], against?.ruleset.id) &&
        among(entry.themes, query.theme) &&
        among(entry.triggers, query.trigger) &&
        among(entry.types, query.type) &&
        (wanted.length === 0 || mentions(textsOf(entry), wanted)),
    )
    .sort((one, other) => rank(one) - rank(other))
    .map((entry): LibraryMatch => (against ? { entry, threat: threatOfEntry(against, entry) } : { entry }))
    .filter((match) => threat === undefined || bandOf(match.threat ?? 0) === threat);
}

/** An entry's traps, ready to add to a scene: their names are free, their links follow, and on a map they wait unplaced. */
export function trapsToAdd({ state, stage }: Situation, entry: Pick<LibraryEntry, "traps">): TrapSheet[] {
  const taken = new Set(state.traps.map((trap) => foldName(trap.sheet.name)));
  const names = new Map(entry.traps.map(({ name }) => [foldName(name), freeName(name, taken)]));
  const renamed = (name: string): string => names.get(foldName(name)) ?? name;
  return entry.traps.map((sheet) => ({
    ...sheet,
    name: renamed(sheet.name),
    // biome-ignore lint/suspicious/noThenProperty: the scene format names it so, and it is never a function
    then: sheet.then.map((link) => (typeof link === "string" ? renamed(link) : { ...link, trap: renamed(link.trap) })),
    ...(stage.terrain && { unplaced: true }),
  }));
}
