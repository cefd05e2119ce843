import { Footprints, Hammer, Hourglass, Undo } from "lucide-react";
import type { ReactNode } from "react";
import { knows } from "../../../../engine/state.ts";
import { partyOf } from "../../../../engine/table.ts";
import type { Eternus, Trap } from "../../../../rulesets/eternus/index.ts";
import { isInRounds } from "../../../../rulesets/eternus/rules/status.ts";
import { isAwake, isDown, isLive } from "../../../../rulesets/eternus/state.ts";
import { AT_THE_BOX_FEET } from "../../../../rulesets/eternus/terms.ts";
import { ActionsPanel, Steps } from "../../../screens/table/actions-panel.tsx";
import { OnwardButton } from "../../../screens/table/onward-button.tsx";
import { ShareButton } from "../../../screens/table/share-button.tsx";
import { StepButton } from "../../../screens/table/step-button.tsx";
import { nameOf, type Tabletop, useTabletop } from "../../../screens/table/tabletop.ts";
import { WalkOn } from "../../../screens/table/walk-on.tsx";
import { Button } from "../../../ui/button.tsx";
import { board } from "../board.ts";
import { Detection } from "./detection.tsx";
import { safeDistance } from "./moves.ts";
import { hasDeclared, pressingTrap, sensibleDeed } from "./plans.ts";
import { RoundTracker } from "./round-tracker.tsx";

interface Guidance {
  next?: "go" | "share" | "set" | "round" | "other" | "onward";
  text?: string;
}

/** Advice only: which of the steps that the rules allow a GM most likely wants now. */
function guidance(tabletop: Tabletop<Eternus>, trap: Trap): Guidance {
  const { game, chosen } = tabletop;
  const standing = partyOf(game).filter((who) => !isDown(who));
  if (isInRounds(game)) {
    const isThisOne = isAwake(trap) && trap.status !== "resting";
    return isThisOne ? { next: "round" } : { next: "other", text: "Another trap has them in rounds." };
  }
  if (trap.status === "planned") return { next: "set", text: "It is only a plan, until someone sets it." };
  if (!isLive(trap)) return { next: "onward", text: `It is ${trap.status}, and will do no more harm.` };
  if (!chosen.some((who) => knows(who, trap)))
    return { next: "go", text: "They do not know of it. Detection is rolled in secret as they come near." };
  if (standing.some((who) => !knows(who, trap))) return { next: "share", text: "Not everyone knows of it yet." };
  const hasWork = standing.some((who) => hasDeclared(who) || sensibleDeed(tabletop, trap, who) !== "none");
  return hasWork
    ? { next: "round", text: "They can work on it in rounds, or take their chances." }
    : { next: "go", text: "Nobody can work on it from here." };
}

function SetButton({ trap }: { trap: Trap }): ReactNode {
  const { chosen, whyNot } = useTabletop<Eternus>();
  const steps = chosen.map((who) => ({ do: "set" as const, who: nameOf(who), trap: nameOf(trap) }));
  const step = steps.find((each) => !whyNot(each)) ?? steps[0];
  return (
    step && (
      <StepButton<Eternus> next icon={Hammer} step={step} hint={step.who}>
        Set it
      </StepButton>
    )
  );
}

function Walking({ next }: { next: boolean }): ReactNode {
  const tabletop = useTabletop<Eternus>();
  const who = tabletop.chosen.map(nameOf);
  return (
    <>
      <StepButton<Eternus>
        icon={Footprints}
        next={next}
        step={{ do: "move", who, distance: AT_THE_BOX_FEET }}
        hint="Toward the trap"
      >
        Walk on
      </StepButton>
      <StepButton<Eternus> icon={Undo} step={{ do: "move", who, distance: safeDistance(tabletop) }} hint="Out of range">
        Turn back
      </StepButton>
    </>
  );
}

export function Actions(): ReactNode {
  const tabletop = useTabletop<Eternus>();
  const { game, trap, chooseTrap } = tabletop;
  if (!trap) return null;
  const { next, text } = guidance(tabletop, trap);
  const isKnown = game.state.characters.some((who) => knows(who, trap));
  const tracker = next !== "other" && isLive(trap) && (isKnown || isAwake(trap)) && (
    <RoundTracker trap={trap} leads={next === "round"} />
  );
  const awake = pressingTrap(game);
  if (next === "round" && isInRounds(game)) {
    return (
      <>
        {tracker}
        <Steps>
          <ShareButton trap={trap} />
        </Steps>
        <Detection trap={trap} />
      </>
    );
  }
  return (
    <>
      {next === "round" && tracker}
      <ActionsPanel guidance={text}>
        <Steps>
          {next === "onward" && <OnwardButton trap={trap} />}
          {next === "set" && <SetButton trap={trap} />}
          {next === "other" && awake && (
            <Button variant="primary" icon={Hourglass} hint={nameOf(awake)} onClick={() => chooseTrap(awake.id)}>
              Go to its round
            </Button>
          )}
          {!game.stage.terrain && !isInRounds(game) && <Walking next={next === "go"} />}
          {game.stage.terrain && !isInRounds(game) && isLive(trap) && (
            <WalkOn {...{ board, trap }} movers={tabletop.chosen} next={next === "go"}>
              Walk on
            </WalkOn>
          )}
          <ShareButton trap={trap} next={next === "share"} />
          {!tracker && next !== "other" && (
            <StepButton<Eternus> icon={Hourglass} step={{ do: "round" }} hint="Time passes">
              Next round
            </StepButton>
          )}
        </Steps>
        {isLive(trap) && <Detection trap={trap} />}
      </ActionsPanel>
      {next !== "round" && tracker}
    </>
  );
}
