import type { Line } from "../../../engine/narration.ts";
import type { LogEntry, Wait } from "../../../host/protocol.ts";
import { worded } from "./worded.ts";

/** The lines of the step that waits for dice, or else of the last one played. */
export function latestLines(log: readonly LogEntry[], wait: Wait | null): readonly Line[] {
  if (wait && wait.lines.length > 0) return wait.lines;
  const start = log.findLastIndex((line) => line.opens);
  return log.slice(Math.max(0, start));
}

const isVerdict = ({ tone }: Line): boolean => tone === "good" || tone === "bad";

/**
 * The lines that matter most, in their own order. A round can have dozens. First come what a trap does and how the
 * step came out, then how the reader fared, then who was hit, and only then the other rolls. Once a trap goes off,
 * the walk that led up to it is left out.
 */
export function highlights(all: readonly Line[], most: number, reader?: string): Line[] {
  const lines = worded(all);
  const outcome = lines.findLast((line) => isVerdict(line) && !line.die && !line.cue);
  function weight(line: Line): number {
    const { tone, text, cue } = line;
    const isOwn = reader !== undefined && text.includes(reader);
    if (tone === "danger" || tone === "story") return 6;
    if (line === outcome) return 5;
    if (!isVerdict(line)) return Number(isOwn);
    if (isOwn) return 4;
    return cue?.show === "mark" && tone === "bad" ? 3 : 2;
  }
  const sprung = lines.findIndex(({ tone }) => tone === "danger");
  const telling = lines.filter(({ tone, die }, place) => place > sprung || tone || die);
  const kept = new Set(telling.sort((one, other) => weight(one) - weight(other)).slice(-most));
  return lines.filter((line) => kept.has(line));
}
