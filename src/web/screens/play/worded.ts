import type { Line } from "../../../engine/narration.ts";
import { inWords, squaresText, withoutSquares } from "./wording.ts";

interface Move {
  who: string;
  /** What follows the verb, with no map. */
  where: string;
  squares: number;
}

function moveIn({ text, tone, die, cue }: Line): Move | undefined {
  if (tone || die) return undefined;
  if (cue?.show === "travel") return { who: cue.who, where: "", squares: cue.route.length };
  const [, who, where] = /^(.+) moves(, and is .+| (?:from|to) \d.+)$/.exec(text) ?? [];
  return who && where ? { who, where, squares: 0 } : undefined;
}

function movesText(moves: readonly Move[], where: string): string {
  const longest = Math.max(...moves.map(({ squares }) => squares));
  const rest = where || ` ${moves.some(({ squares }) => squares < longest) ? "up to " : ""}${squaresText(longest)}.`;
  const who = inWords(moves.map((move) => move.who));
  return moves.length > 1 ? `${who} move${rest.replace(/^, and is/, ", and are")}` : `${who} moves${rest}`;
}

/** Lines as a screen words them: with no square's numbers, and with a group's move in one line. */
export function worded(lines: readonly Line[]): Line[] {
  const told: Line[] = [];
  let moves: Move[] = [];
  for (const line of lines) {
    const move = moveIn(line);
    if (!move) {
      moves = [];
      told.push(line.tone === "story" ? line : { ...line, text: withoutSquares(line.text) });
      continue;
    }
    if (moves[0]?.where === move.where) told.pop();
    else moves = [];
    moves.push(move);
    told.push({ text: movesText(moves, move.where) });
  }
  return told;
}
