import { Lock, PackageCheck, PackageSearch } from "lucide-react";
import type { ReactNode } from "react";
import type { KnownTrap } from "../../../../engine/views.ts";
import type { Eternus } from "../../../../rulesets/eternus/index.ts";
import type { Status } from "../../../../rulesets/eternus/terms.ts";
import type { CompanionView } from "../../../../rulesets/eternus/view.ts";
import type { Likeness } from "../../../screens/play/likeness.tsx";
import { asLabel, withoutSquares } from "../../../screens/play/wording.ts";
import { Badge } from "../../../ui/badge.tsx";
import { HealthBar } from "../../../ui/bars.tsx";
import { Row } from "../../../ui/layout.tsx";
import { Pips } from "../../../ui/pips.tsx";
import { Text } from "../../../ui/text.tsx";
import type { Tone } from "../../../ui/tone.ts";

const TONES: Record<Status, Tone> = {
  planned: "accent",
  armed: "bad",
  paused: "warning",
  active: "danger",
  resting: "warning",
  spent: "neutral",
  deactivated: "good",
  destroyed: "good",
};

export const isOver = (status: Status): boolean =>
  status === "spent" || status === "deactivated" || status === "destroyed";

function Vitals({ of: { sp, maxSp, distance, counter, action } }: { of: CompanionView }): ReactNode {
  const notes = [
    distance !== undefined && `At ${distance} ft`,
    counter && `Counter: ${asLabel(counter)}`,
    action && `Will ${withoutSquares(action)}`,
  ].filter(Boolean);
  return (
    <>
      <HealthBar label="Strike points" value={sp} max={maxSp} />
      {notes.length > 0 && <Text variant="small">{notes.join(" · ")}</Text>}
    </>
  );
}

/** The tallies have no empty pips: how many are needed would give the trap's tier away. */
function TrapFacts({ trap }: { trap: KnownTrap<Eternus> }): ReactNode {
  const { status, boxFound, locked, successes, failures, roundsLeft, pausedFor, noise, counters, handle } = trap;
  if (status === "planned") return null;
  return (
    <>
      {noise && <Text variant="muted">Its noise: {noise}.</Text>}
      <Row gap={3}>
        <Badge tone={boxFound ? "good" : "neutral"} icon={boxFound ? PackageCheck : PackageSearch}>
          {boxFound ? "Box found" : "Box not found"}
        </Badge>
        {locked && (
          <Badge tone="bad" icon={Lock}>
            Locked
          </Badge>
        )}
        <Pips label="Successes" value={successes} tone="good" />
        <Pips label="Failures" value={failures} tone="bad" />
        {roundsLeft > 0 && <Pips label="Rounds of attack left" value={roundsLeft} tone="bad" />}
        {pausedFor > 0 && <Pips label="Rounds of pause left" value={pausedFor} />}
      </Row>
      {status === "active" && counters && !handle && <Text>Counters: {counters.map(asLabel).join(" · ")}</Text>}
    </>
  );
}

export const likeness: Likeness<Eternus> = {
  moment: ({ play }) => (play.inRounds ? "In rounds" : undefined),
  standing: ({ status }) => ({
    label: asLabel(status),
    tone: TONES[status],
    threatens: status !== "planned" && !isOver(status),
    over: isOver(status),
  }),
  Vitals,
  TrapFacts,
};
