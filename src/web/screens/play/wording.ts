const LIST = new Intl.ListFormat("en-GB");
const SIGNED = new Intl.NumberFormat("en-GB", { signDisplay: "always" });

export const inWords = (names: readonly string[]): string => LIST.format(names);

export const squaresText = (count: number): string => `${count} ${count === 1 ? "square" : "squares"}`;

export const asBonus = (value: number): string => SIGNED.format(value).replace("-", "−");

/** The rules name squares as a scene file does. On a screen the map shows them, so the sentence does without. */
export const withoutSquares = (text: string): string =>
  text
    .replace(/what is at \[\d+, \d+\]/g, "what is there")
    .replace(/(teleported|teleports them) to \[\d+, \d+\]/g, "$1 away")
    .replace(/moves to \[\d+, \d+\]/g, "moves")
    .replace(/ (at|toward) \[\d+, \d+\]/g, "")
    .replace(/ to \[\d+, \d+\]/g, " to that square");

/** "Hold breath", from a game's fixed word. */
export const asLabel = (word: string): string =>
  word.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
