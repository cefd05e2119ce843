import { Hammer, Star, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { listed } from "../../../../engine/schema/words.ts";
import { formatChance } from "../../../../odds/chance.ts";
import type { Atomic, Character } from "../../../../rulesets/atomic/index.ts";
import type { Team } from "../../../../rulesets/atomic/rules/teamwork.ts";
import { isDown } from "../../../../rulesets/atomic/state.ts";
import { StepButton } from "../../../screens/table/step-button.tsx";
import { nameOf, useTabletop } from "../../../screens/table/tabletop.ts";
import { Button } from "../../../ui/button.tsx";
import { ChipGroup } from "../../../ui/choices.tsx";
import { Grid, Row, Stack } from "../../../ui/layout.tsx";
import { Select } from "../../../ui/select.tsx";
import "./team-picker.css";
import type { Teamwork } from "./use-team.ts";

const teamText = ({ lead, helpers }: Team): string =>
  `${nameOf(lead)} ${helpers.length > 0 ? `with ${listed(helpers.map(nameOf))}` : "alone"}`;

/** Each helper's chip shows the chance that the team has with them in it. */
export function TeamPicker({ work, next }: { work: Teamwork; next: boolean }): ReactNode {
  const { game, trap } = useTabletop<Atomic>();
  const { team, best, step, pick, oddsOf } = work;
  const { lead, helpers } = team;
  const setting = step.do === "set";
  const { success, mishap } = oddsOf(team);
  const side = game.state.characters.filter((who) => who.sheet.npc === lead.sheet.npc);
  const named = (ids: number[]): Character[] => ids.flatMap((id) => side.filter((who) => who.id === id));
  const cannot = (who: Character): string | undefined =>
    isDown(who) ? "down" : !setting && trap?.barred.includes(who.id) ? "barred" : undefined;
  const chanceWith = (who: Character): string =>
    formatChance(oddsOf({ lead, helpers: [...new Set([...helpers, who])] }).success);
  return (
    <Stack gap={2} className="atomic-team">
      <Row align="start">
        <Select
          label="Lead"
          options={side.map((who) => ({ value: who.id, label: nameOf(who), disabled: cannot(who) !== undefined }))}
          value={lead.id}
          onChange={(id) => pick({ lead: named([id])[0] ?? lead, helpers: helpers.filter((who) => who.id !== id) })}
        />
        {side.length > 1 && (
          <ChipGroup
            label="Helpers"
            options={side
              .filter((who) => who !== lead)
              .map((who) => ({
                value: who.id,
                label: nameOf(who),
                hint: cannot(who) ?? chanceWith(who),
                disabled: cannot(who) !== undefined,
              }))}
            value={helpers.map(({ id }) => id)}
            onChange={(ids) => pick({ lead, helpers: named(ids) })}
          />
        )}
      </Row>
      <Grid min={13} gap={2}>
        <StepButton<Atomic>
          {...{ step, next }}
          icon={setting ? Hammer : Wrench}
          hint={`${formatChance(success)} to succeed, ${formatChance(mishap)} of a natural 1`}
        >
          {setting ? "Set it" : "Disable it"}
        </StepButton>
        {best && oddsOf(best).success > success && (
          <Button variant="quiet" icon={Star} hint={teamText(best)} onClick={() => pick(best)}>
            Best team: {formatChance(oddsOf(best).success)}
          </Button>
        )}
      </Grid>
    </Stack>
  );
}
