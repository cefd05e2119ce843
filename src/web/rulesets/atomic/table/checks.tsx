import { BookOpen, CircleDot, Hammer, type LucideIcon, Rabbit, Search } from "lucide-react";
import type { ReactNode } from "react";
import type { StepInput } from "../../../../engine/game.ts";
import { knows } from "../../../../engine/state.ts";
import { layoutOf } from "../../../../engine/table.ts";
import { formatChance } from "../../../../odds/chance.ts";
import type { Atomic, Character, Skill, Trap } from "../../../../rulesets/atomic/index.ts";
import { checkOdds } from "../../../../rulesets/atomic/odds/checks.ts";
import { bestSkill, skillValue } from "../../../../rulesets/atomic/rules/checks.ts";
import { isInSight } from "../../../../rulesets/atomic/rules/places.ts";
import { likeliest } from "../../../screens/table/likeliest.ts";
import { StepButton } from "../../../screens/table/step-button.tsx";
import { nameOf, useTabletop } from "../../../screens/table/tabletop.ts";
import type { Next } from "./guidance.ts";

interface CheckProps {
  icon: LucideIcon;
  next?: boolean;
  children: string;
  stepFor(who: Character): StepInput<Atomic>;
  /** Higher is better. */
  rank(who: Character): number;
  note?(who: Character): string;
}

/** A check is one character's, so in a group it goes to the best of those who may make it. */
function Check({ stepFor, rank, note, ...look }: CheckProps): ReactNode {
  const { chosen, whyNot } = useTabletop<Atomic>();
  const allowed = chosen.filter((who) => !whyNot(stepFor(who)));
  const who = likeliest(allowed.length > 0 ? allowed : chosen, rank)?.who;
  return (
    who && (
      <StepButton<Atomic> step={stepFor(who)} hint={[nameOf(who), note?.(who)].filter(Boolean).join(", ")} {...look} />
    )
  );
}

/** `isKnown`: someone on their side knows of the trap. Until then they can only look for it. */
export function Checks({ trap, next, isKnown }: { trap: Trap; next: Next | undefined; isKnown: boolean }): ReactNode {
  const { game } = useTabletop<Atomic>();
  const { skills } = layoutOf(game, trap);
  const on = (who: Character): { who: string; trap: string } => ({ who: nameOf(who), trap: nameOf(trap) });
  const byOdds = (
    task: "search" | "study" | "jump",
    hopeless?: (who: Character) => string | undefined,
  ): Pick<CheckProps, "rank" | "note"> => ({
    rank: (who) => (hopeless?.(who) ? -1 : checkOdds(game, trap, who)[task]),
    note: (who) => hopeless?.(who) ?? formatChance(checkOdds(game, trap, who)[task]),
  });
  const bySkill = (skill: Skill) => (who: Character) => skillValue(who, skill);
  const nothingToFind = (who: Character): string | undefined => {
    if (knows(who, trap)) return "knows of it";
    return isInSight(game, who, trap, game.state.setting.rules.searchRange) ? undefined : "out of range";
  };
  if (trap.status === "ruined") {
    return (
      <Check
        icon={Hammer}
        next={next === "repair"}
        stepFor={(who) => ({ do: "repair", ...on(who) })}
        rank={bySkill("crafting")}
      >
        Repair
      </Check>
    );
  }
  return (
    <>
      <Check icon={Search} stepFor={(who) => ({ do: "search", who: nameOf(who) })} {...byOdds("search", nothingToFind)}>
        Search
      </Check>
      {isKnown && (
        <Check
          icon={BookOpen}
          stepFor={(who) => ({ do: "study", ...on(who), skill: bestSkill(who, skills.study) })}
          {...byOdds("study")}
        >
          Study
        </Check>
      )}
      {isKnown && !game.stage.terrain && (
        <Check
          icon={Rabbit}
          next={next === "jump"}
          stepFor={(who) => ({ do: "jump", ...on(who), skill: bestSkill(who, skills.jump) })}
          {...byOdds("jump")}
        >
          Jump it
        </Check>
      )}
      {!game.stage.terrain && (
        <Check
          icon={CircleDot}
          stepFor={(who) => ({ do: "probe", ...on(who) })}
          rank={bySkill("athletics")}
          note={() => "by a throw"}
        >
          Probe
        </Check>
      )}
    </>
  );
}
