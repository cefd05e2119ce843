import type { ReactNode } from "react";
import type { Line } from "../../../engine/narration.ts";
import type { LogEntry } from "../../../host/protocol.ts";
import { Die } from "../../ui/die.tsx";
import { Text } from "../../ui/text.tsx";
import type { Tone } from "../../ui/tone.ts";
import { worded } from "./worded.ts";
import "./log.css";
import { sidesOf } from "./sides.ts";

const TONES: Record<NonNullable<Line["tone"]>, Tone> = {
  good: "good",
  bad: "bad",
  danger: "danger",
  story: "accent",
  aside: "neutral",
};

/** Oldest first. */
export function stepsOf(lines: readonly LogEntry[]): Line[][] {
  const steps: Line[][] = [];
  for (const line of lines) {
    const last = steps.at(-1);
    if (last && !line.opens) last.push(line);
    else steps.push([line]);
  }
  return steps;
}

function LogLine({ line, latest }: { line: Line; latest: boolean }): ReactNode {
  const { text, detail, die } = line;
  const tone = line.tone && TONES[line.tone];
  return (
    <div className="log-line" data-kind={line.tone} data-tone={tone}>
      {die && (
        <Die
          value={die.natural}
          sides={sidesOf(die.dice)}
          tone={tone}
          size={latest ? "medium" : "small"}
          fresh={latest}
        />
      )}
      <div>
        {line.tone === "story" ? <Text variant="aloud">{text}</Text> : <p>{text}</p>}
        {detail && <small>{detail}</small>}
      </div>
    </div>
  );
}

export function LoggedStep({ lines, latest }: { lines: readonly Line[]; latest: boolean }): ReactNode {
  return (
    <div className="log-step" data-latest={latest || undefined}>
      {worded(lines).map((line, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines can repeat, and hold no state
        <LogLine key={`${place}:${line.text}`} line={line} latest={latest} />
      ))}
    </div>
  );
}

interface LogProps {
  lines: readonly LogEntry[];
  /** The facts so far of a step that waits for dice. */
  pending?: readonly Line[];
}

/** What has happened, with the latest step first and large. */
export function Log({ lines, pending = [] }: LogProps): ReactNode {
  const steps = pending.length > 0 ? [...stepsOf(lines), pending] : stepsOf(lines);
  return (
    <div className="log" role="log" aria-label="What has happened">
      {steps.length === 0 && <Text variant="muted">Nothing has happened yet.</Text>}
      {steps
        // biome-ignore lint/suspicious/noArrayIndexKey: a step keeps its place, counted from the oldest
        .map((step, place) => <LoggedStep key={place} lines={step} latest={place === steps.length - 1} />)
        .reverse()}
    </div>
  );
}
