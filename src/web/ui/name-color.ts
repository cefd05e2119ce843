/** Light colours, far apart in hue, on all of which dark text is easy to read. */
const COLORS = [
  "#f09a8a",
  "#f0b866",
  "#d6d06c",
  "#9bd07f",
  "#6fd0b0",
  "#72c8e2",
  "#93b0f5",
  "#bba2f2",
  "#e59ade",
  "#f29ab8",
  "#c9b79f",
] as const;

/** A stride that visits every colour, and lands far from the last. */
const FAR_HUE = 4;

export const MONSTER_COLOR = "#7d1f1a";

/**
 * Each name's colour, for its avatar and its token on the map. A name keeps its own unless another in the party has
 * it, whatever order they are listed in.
 */
export function partyColors(names: readonly string[]): ReadonlyMap<string, string> {
  const colors = new Map<string, string>();
  const taken = new Set<string>();
  for (const name of [...names].sort()) {
    if (taken.size === COLORS.length) taken.clear();
    let hash = 0;
    for (const letter of name) hash = (hash * 31 + (letter.codePointAt(0) ?? 0)) >>> 0;
    const inTurn = COLORS.map((_, tries) => COLORS[(hash + tries * FAR_HUE) % COLORS.length] ?? COLORS[0]);
    const color = inTurn.find((each) => !taken.has(each)) ?? COLORS[0];
    taken.add(color);
    colors.set(name, color);
  }
  return colors;
}

/** A name's first letter, followed by its number if it ends in one: "Goblin 2" is "G2". */
export function nameInitial(name: string): string {
  const [first = "?"] = name.trim();
  return first.toUpperCase() + (/\s(\d{1,2})$/.exec(name)?.[1] ?? "");
}
