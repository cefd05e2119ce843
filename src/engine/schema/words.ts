import { closest, distance } from "fastest-levenshtein";

const MEMO_SIZE = 10_000;

/** Rules compare the same few words millions of times in a simulation. */
function remembered(fold: (text: string) => string): (text: string) => string {
  const memo = new Map<string, string>();
  return (text) => {
    let folded = memo.get(text);
    if (folded === undefined) {
      folded = fold(text);
      if (memo.size >= MEMO_SIZE) memo.clear();
      if (text.length <= 200) memo.set(text, folded);
    }
    return folded;
  };
}

/** Names match whatever their letter case, and with the curly apostrophe that phones and word processors type. */
export const foldName = remembered((text) =>
  text.normalize("NFC").trim().replace(/\s+/g, " ").replace(/[‘’]/g, "'").toLowerCase(),
);

/** In fixed words a space, `-` and `_` make no difference either. */
export const foldWord = remembered((text) => foldName(text).replace(/[ _-]/g, ""));

export const sameName = (one: string, other: string): boolean => foldName(one) === foldName(other);

export const sameWord = (one: string, other: string): boolean => foldWord(one) === foldWord(other);

export const includesName = (names: readonly string[], name: string): boolean =>
  names.some((each) => sameName(each, name));

/** The known word that `typed` is most likely a slip for, if any is near enough. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const word = foldWord(typed.slice(0, 100));
  const folded = known.map(foldWord);
  const best = closest(word, folded);
  const slips = Math.max(1, Math.floor(Math.max(word.length, best.length) * 0.4));
  if (distance(word, best) <= slips) return known[folded.indexOf(best)];
  const letters = (text: string): string => [...text].sort().join("");
  const related = (each: string): boolean =>
    letters(each) === letters(word) ||
    (Math.min(each.length, word.length) >= 3 && (each.includes(word) || word.includes(each)));
  return known[folded.findIndex(related)];
}

/** "a, b and c" */
export function listed(words: readonly string[], last = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}

export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** A sentence to add to a fault: the nearest right word, or else all of them. */
export function suggestion(typed: string, known: readonly string[]): string {
  const nearest = nearestWord(typed, known);
  if (nearest !== undefined) return ` Did you mean ${quoted(nearest)}?`;
  return known.length > 0 && known.length <= 30 ? ` Use ${listed(known, "or")}.` : "";
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "box found", from `boxFound` */
export const spaced = (field: string): string => field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;
