/** Each is far above what a table brings, and is refused at once. */
export const LIMITS = {
  characters: 200,
  traps: 2000,
  squaresInAMove: 2000,
  /** Hundreds of characters among thousands of traps would make a step that takes minutes, and that no heap holds. */
  testsInAStep: 1_000_000,
  linesInAStep: 100_000,
  asidesInAStep: 5000,
  /** Looking for more would only take time and memory. */
  faults: 1000,
  characterSize: 20,
  name: 200,
  text: 20_000,
  number: 1_000_000_000,
} as const;
