import { Footprints, Hand, Hourglass, Timer } from "lucide-react";
import type { ReactNode } from "react";
import { knows } from "../../../../engine/state.ts";
import { layoutOf } from "../../../../engine/table.ts";
import type { Atomic, Character, Trap } from "../../../../rulesets/atomic/index.ts";
import { isOnTrigger, isWithin, isWithinReach } from "../../../../rulesets/atomic/rules/places.ts";
import { membersOf } from "../../../../rulesets/atomic/rules/teamwork.ts";
import { isLive } from "../../../../rulesets/atomic/state.ts";
import { ActionsPanel, Steps } from "../../../screens/table/actions-panel.tsx";
import { OnwardButton } from "../../../screens/table/onward-button.tsx";
import { ShareButton } from "../../../screens/table/share-button.tsx";
import { StepButton } from "../../../screens/table/step-button.tsx";
import { nameOf, useTabletop } from "../../../screens/table/tabletop.ts";
import { WalkOn } from "../../../screens/table/walk-on.tsx";
import { nearestSquare } from "../../../screens/table/ways.ts";
import { Row } from "../../../ui/layout.tsx";
import { board } from "../board.ts";
import { comingNear } from "./approach.ts";
import { Checks } from "./checks.tsx";
import { Clock } from "./clock.tsx";
import { guidance, type Next } from "./guidance.ts";
import { OtherSteps } from "./other-steps.tsx";
import { TeamPicker } from "./team-picker.tsx";
import { type Teamwork, useTeam } from "./use-team.ts";

function Advance(props: { trap: Trap; movers: readonly Character[]; next: boolean; children: string }): ReactNode {
  const { trap, movers, ...look } = props;
  if (useTabletop().game.stage.terrain) return <WalkOn board={board} {...props} />;
  const step = { do: "move", who: movers.map(nameOf), trap: nameOf(trap), zone: "trigger" } as const;
  return <StepButton<Atomic> icon={Footprints} hint="To the trigger" step={step} {...look} />;
}

/** Walking on, and whatever else this trigger waits for. */
function Triggering({ trap, next }: { trap: Trap; next: Next | undefined }): ReactNode {
  const { game, chosen } = useTabletop<Atomic>();
  const { on: what, key } = trap.sheet.trigger;
  const doer =
    chosen.find((who) => isOnTrigger(game, who, trap)) ??
    chosen.find((who) => isWithin(game, who, trap, 1)) ??
    chosen[0];
  if (!doer) return null;
  const who = nameOf(doer);
  const at = game.stage.terrain && nearestSquare(board.shapeForGm(game, trap), doer);
  if (game.stage.terrain && !at) return null;
  const use = at ? ({ do: "use", who, at } as const) : ({ do: "use", who, trap: nameOf(trap) } as const);
  return (
    <>
      <Advance trap={trap} movers={chosen} next={next === "go"}>
        Walk on
      </Advance>
      {layoutOf(game, trap).answers === "use" && (
        <StepButton<Atomic> icon={Hand} next={next === "use"} step={use} hint={key ? `${who}, with no key` : who}>
          Use it
        </StepButton>
      )}
      {key && (
        <StepButton<Atomic> icon={Hand} step={{ ...use, key }} hint={`${who}, with ${key}`}>
          Use its key
        </StepButton>
      )}
      {what && (
        <StepButton<Atomic> icon={Hand} next={next === "act"} step={{ do: "act", who, what }} hint={`${who}: ${what}`}>
          Do it
        </StepButton>
      )}
    </>
  );
}

/** Offered only when it is what stands in the team's way. */
function Remedy({ trap, work, next }: { trap: Trap; work: Teamwork; next: Next | undefined }): ReactNode {
  const { game } = useTabletop<Atomic>();
  if (next === "time") {
    return (
      <StepButton<Atomic> next icon={Timer} step={{ do: "time", mode: "turn" }} hint="To work on it">
        To Turn Time
      </StepButton>
    );
  }
  if (next !== "approach") return null;
  const far = membersOf(work.team).filter((member) => !isWithinReach(game, member, trap));
  const step = comingNear(game, far, trap);
  return (
    step && (
      <StepButton<Atomic> next icon={Footprints} step={step} hint={far.map(nameOf).join(", ")}>
        Come near
      </StepButton>
    )
  );
}

function NextRound({ next = false }: { next?: boolean }): ReactNode {
  return (
    <StepButton<Atomic> icon={Hourglass} next={next} step={{ do: "round" }} hint="Time passes">
      Next round
    </StepButton>
  );
}

function Controls(): ReactNode {
  return (
    <Row justify="between">
      <Clock />
      <OtherSteps />
    </Row>
  );
}

function AtTrap({ trap }: { trap: Trap }): ReactNode {
  const tabletop = useTabletop<Atomic>();
  const work = useTeam(trap);
  const { next, text, quarry } = guidance(tabletop, trap, work);
  const over = trap.status === "spent" || trap.status === "disabled";
  const isKnown = tabletop.game.state.characters.some(
    (who) => who.sheet.npc === work?.team.lead.sheet.npc && knows(who, trap),
  );
  const needsTeam = trap.status === "planned" || (isLive(trap) && isKnown);
  return (
    <ActionsPanel guidance={text}>
      <Steps>
        {next === "onward" && <OnwardButton trap={trap} />}
        {quarry && <Advance trap={trap} movers={[quarry]} next>{`Lure ${nameOf(quarry)}`}</Advance>}
        {isLive(trap) && <Triggering {...{ trap, next }} />}
        {!over && trap.status !== "planned" && <Checks {...{ trap, next, isKnown }} />}
        <NextRound next={next === "round"} />
        <ShareButton trap={trap} next={next === "share"} />
        {work && <Remedy {...{ trap, work, next }} />}
      </Steps>
      {work && needsTeam && <TeamPicker work={work} next={next === "team"} />}
      <Controls />
    </ActionsPanel>
  );
}

export function Actions(): ReactNode {
  const { trap } = useTabletop<Atomic>();
  if (trap) return <AtTrap key={trap.id} trap={trap} />;
  return (
    <ActionsPanel guidance="There is nothing here to find.">
      <Steps>
        <NextRound />
      </Steps>
      <Controls />
    </ActionsPanel>
  );
}
