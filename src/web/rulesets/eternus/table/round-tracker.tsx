import { Lock, Play } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "../../../../engine/schema/words.ts";
import { layoutOf, partyOf } from "../../../../engine/table.ts";
import type { Eternus, Trap } from "../../../../rulesets/eternus/index.ts";
import { orderText } from "../../../../rulesets/eternus/narration/round.ts";
import { isDown } from "../../../../rulesets/eternus/state.ts";
import { StepButton } from "../../../screens/table/step-button.tsx";
import { useTabletop } from "../../../screens/table/tabletop.ts";
import { Badge } from "../../../ui/badge.tsx";
import { HealthBar } from "../../../ui/bars.tsx";
import { Button } from "../../../ui/button.tsx";
import { Row } from "../../../ui/layout.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { Pips } from "../../../ui/pips.tsx";
import { Text } from "../../../ui/text.tsx";
import { Declarations } from "./declarations.tsx";
import { hasDeclared, sensibleDeclarations } from "./plans.ts";
import "./round-tracker.css";

function Progress({ trap }: { trap: Trap }): ReactNode {
  const { game } = useTabletop<Eternus>();
  const { numbers } = layoutOf(game, trap);
  const { successes, failures, locked, boxFound, boxSp } = game.ruleset.gmView.trap(game, trap);
  return (
    <Row gap={3} justify="between">
      <Pips label="Successes" value={successes} total={numbers.successes} tone="good" />
      <Pips label="Failures" value={failures} total={numbers.failures} tone="bad" />
      {locked && (
        <Badge tone="bad" icon={Lock}>
          Locked
        </Badge>
      )}
      <HealthBar label={boxFound ? "Box, found" : "Box, not found"} value={boxSp} max={numbers.boxSp} />
    </Row>
  );
}

/** `leads`: a round is the next sensible thing to play. */
export function RoundTracker({ trap, leads }: { trap: Trap; leads: boolean }): ReactNode {
  const tabletop = useTabletop<Eternus>();
  const { game, playEach } = tabletop;
  const { roundsLeft, pausedFor } = game.ruleset.gmView.trap(game, trap);
  const standing = partyOf(game).filter((who) => !isDown(who));
  const declared = standing.filter(hasDeclared).length;
  const suggested = sensibleDeclarations(tabletop, trap);
  const active = trap.status === "active";
  const lastOrder = active && trap.roundsActive > 0 && game.state.play.lastOrder;
  const facts = [
    `${declared} of ${standing.length} declared`,
    active && `${counted(roundsLeft, "round")} left`,
    pausedFor > 0 && `paused for ${counted(pausedFor, "round")}`,
  ];
  return (
    <Panel
      className="eternus-round"
      title={`Round ${game.state.round + 1}`}
      subtitle={facts.filter(Boolean).join(" · ")}
      tone={active ? "danger" : undefined}
      actions={
        <>
          <Button
            variant={leads && suggested.length > 0 ? "primary" : "secondary"}
            title="Gives whoever has not declared a counter and their most useful action"
            disabled={suggested.length === 0}
            onClick={() => playEach(suggested)}
          >
            Declare {declared > 0 ? "the rest" : "for all"}
          </Button>
          <StepButton<Eternus> icon={Play} next={leads && suggested.length === 0} step={{ do: "round" }}>
            Play the round
          </StepButton>
        </>
      }
    >
      <Progress trap={trap} />
      <Declarations trap={trap} />
      {active && (
        <Text variant="small">
          The right counter spares its target. The trap's initiative is {layoutOf(game, trap).numbers.initiative}.{" "}
          {lastOrder && `Last round's order: ${orderText(lastOrder)}.`}
        </Text>
      )}
    </Panel>
  );
}
