import { type Position, SceneError } from "../fault.ts";

/** Makes a function from an offset in the text to its line and column. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return (offset) => {
    let [line, beyond] = [0, starts.length];
    while (beyond - line > 1) {
      const middle = (line + beyond) >> 1;
      if ((starts[middle] ?? 0) <= offset) line = middle;
      else beyond = middle;
    }
    return { line: line + 1, column: offset - (starts[line] ?? 0) + 1 };
  };
}

/** For a text that cannot or must not be read on. */
export function stop(text: string, offset: number, message: string): never {
  throw new SceneError([{ ...positionsIn(text)(offset), message }]);
}
