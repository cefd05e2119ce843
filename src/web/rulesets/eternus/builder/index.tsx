import type { ReactNode } from "react";
import { signed } from "../../../../engine/rolls.ts";
import { capitalised, listed } from "../../../../engine/schema/words.ts";
import { whyUnfitToSet } from "../../../../rulesets/eternus/rules/setting.ts";
import type { Eternus } from "../../../../rulesets/eternus/ruleset.ts";
import { NOISES, STYLE_NAMES, STYLES, TRIGGER_TYPES } from "../../../../rulesets/eternus/terms.ts";
import type { Builder } from "../../../screens/workshop/builder.ts";
import { Flag, Fold, Line, OneOf, optionsOf, Sums } from "../../../screens/workshop/form/fields.tsx";
import { useForm } from "../../../screens/workshop/form/form-context.ts";
import { Grid } from "../../../ui/layout.tsx";
import { Actions, withActionsFitted } from "./actions.tsx";

const TRIGGER_OPTIONS = optionsOf(TRIGGER_TYPES);

const STYLE_OPTIONS = STYLE_NAMES.map((value) => ({
  value,
  label: capitalised(value),
  hint: `${signed(STYLES[value].toHit)} to hit, ${STYLES[value].damage} base`,
}));

function Fields(): ReactNode {
  return (
    <>
      <Grid min={6}>
        <Line path="percent" label="Percent" hint="1 to 100" digits />
        <Line path="pl" label="Power level" hint="1 to 25" digits />
        <Line path="type" label="Type" hint="Its main ability" />
      </Grid>
      <OneOf path="trigger" label="Trigger" options={TRIGGER_OPTIONS} />
      <OneOf path="style" label="Style" usually="normal" options={STYLE_OPTIONS} />
      <Sums of={["Tier", "Initiative", "Attack", "Damage"]} />
    </>
  );
}

function RareFields(): ReactNode {
  const { values, scene } = useForm();
  const trigger = TRIGGER_TYPES.find((type) => type === values.trigger);
  return (
    <>
      <Fold
        label="Ranges, noise and box"
        paths={["noise", "damageType", "boxFound"]}
        watches={["triggerRange", "damageRange"]}
      >
        <Grid min={9}>
          <Line
            path="triggerRange"
            label="Trigger range, in feet"
            digits
            hint={values.triggerCells ? "Its painted squares count instead." : undefined}
          />
          <Line path="damageRange" label="Attack range, in feet" digits />
        </Grid>
        <Line path="noise" label="The noise it makes" placeholder={trigger && NOISES[trigger]} />
        <Line path="damageType" label="Kind of damage" placeholder="slashing" />
        {scene && <Flag path="boxFound" label="Its box is in plain view" hint="Whoever knows the trap knows where." />}
      </Fold>
      <Actions />
    </>
  );
}

export const builder: Builder<Eternus> = {
  starter: (designer) => ({
    percent: designer?.training?.percent || 30,
    pl: designer?.training?.pl || 3,
    type: designer?.type ?? "fire",
    trigger: "movement",
  }),
  completed: (values) => ({ name: capitalised(`${values.type ?? "magical"} trap`), ...withActionsFitted(values) }),
  squares: ["at", "box", "triggerCells"],
  Fields,
  RareFields,
  crowding({ state, stage }) {
    const [first, ...others] = state.traps.map(({ sheet }) => sheet.name);
    if (stage.terrain || first === undefined) return undefined;
    const present = listed(others.length > 0 ? [first, "the rest"] : [first]);
    return `With no map, all of a scene's traps share one spot. The party would meet this one together with ${present}.`;
  },
  prospects: (_situation, trap, designer) => ({
    whyNot: whyUnfitToSet(designer.sheet, trap.sheet)?.message,
    price: "Setting it costs nothing, and takes no roll.",
    chances: [],
  }),
};
