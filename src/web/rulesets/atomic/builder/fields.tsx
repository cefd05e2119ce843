import type { ReactNode } from "react";
import { capitalised } from "../../../../engine/schema/words.ts";
import {
  DEFENSE_ATTACKED,
  DISCIPLINES,
  SEEKS,
  SKILLS,
  STATS,
  TRIGGER_TYPES,
  TRIGGERS,
  type TriggerType,
} from "../../../../rulesets/atomic/terms.ts";
import { Flag, Fold, Line, OneOf, optionsOf, Passage, SomeOf, Sums } from "../../../screens/workshop/form/fields.tsx";
import { mistakeIn, useForm } from "../../../screens/workshop/form/form-context.ts";
import { listAt, type Values, valueAt, withValue } from "../../../screens/workshop/form/values.ts";
import { Button } from "../../../ui/button.tsx";
import { Grid } from "../../../ui/layout.tsx";
import { Switch } from "../../../ui/toggle.tsx";
import { estimateFor } from "./cost.ts";

const TRIGGER_OPTIONS = TRIGGER_TYPES.map((value) => {
  const { name, tier, increase } = TRIGGERS[value];
  return { value, label: `${name} (tier ${tier}, +${increase})` };
});

const DISCIPLINE_OPTIONS = DISCIPLINES.map((value) => ({
  value,
  label: capitalised(value),
  hint: capitalised(DEFENSE_ATTACKED[value]),
}));

const SEEK_OPTIONS = optionsOf(SEEKS);
const SKILL_OPTIONS = optionsOf(SKILLS);

const AGGRESSION_OPTIONS = [
  { value: "offensive", label: "Offensive", hint: "It rolls to hit" },
  { value: "defensive", label: "Defensive", hint: "It needs no roll" },
];

/** Each belongs to one sort of trigger. */
const TRIGGER_DETAILS = ["key", "on", "seeks", "tag"].map((field) => `trigger.${field}`);

export const triggerOf = (values: Values): TriggerType =>
  TRIGGER_TYPES.find((type) => type === valueAt(values, "trigger.type")) ?? TRIGGER_TYPES[0];

function Trigger(): ReactNode {
  const type = triggerOf(useForm().values);
  const { answers } = TRIGGERS[type];
  return (
    <>
      <OneOf path="trigger.type" label="Trigger" usually={type} options={TRIGGER_OPTIONS} clears={TRIGGER_DETAILS} />
      {type === "mechanism" && <Line path="trigger.key" label="Its key" hint="What works it safely, if anything." />}
      {answers === "entry-or-act" && (
        <Line
          path="trigger.on"
          label="Only when someone does this"
          placeholder="light a torch"
          hint="Left empty, it goes off when entered."
        />
      )}
      {answers === "sensing" && (
        <>
          <OneOf path="trigger.seeks" label="It seeks" usually="motion" options={SEEK_OPTIONS} />
          <Line path="trigger.tag" label="Only those tagged" placeholder="Anyone" />
        </>
      )}
    </>
  );
}

function Cost(): ReactNode {
  const { values, onChange } = useForm();
  const typed = valueAt(values, "power.cost");
  const estimate = typed === undefined ? undefined : estimateFor(values);
  const hint =
    typed === undefined
      ? "Our estimate. Type the real cost if you know it."
      : estimate !== undefined &&
        estimate !== Number(typed) && (
          <Button size="small" onClick={() => onChange(withValue(values, "power.cost", undefined))}>
            Use the estimate, {estimate}
          </Button>
        );
  return <Line path="power.cost" label="Power's cost" digits hint={hint} />;
}

export function Fields(): ReactNode {
  const form = useForm();
  const noDiscipline = listAt(form.values, "power.discipline").length === 0;
  return (
    <>
      <Trigger />
      <Grid min={9}>
        <Line path="power.damage" label="Damage dice" placeholder="None" />
        <Line
          path="power.spaces"
          label="Area, in Spaces"
          placeholder="No limit"
          digits
          error={mistakeIn(form, "area", "trigger.cells")}
        />
      </Grid>
      <SomeOf
        path="power.discipline"
        label="Discipline, and the Defense it attacks"
        options={DISCIPLINE_OPTIONS}
        error={noDiscipline ? "Choose at least one." : undefined}
      />
      <Grid min={9}>
        <Cost />
        <Flag path="resets" label="It resets" hint="Armed again in the next round." />
      </Grid>
      <Sums of={["Base difficulty", "Price"]} />
    </>
  );
}

function Teleport(): ReactNode {
  const { values, onChange, mapped } = useForm();
  const teleports = valueAt(values, "power.teleport") !== undefined;
  return (
    <>
      <Switch
        label="It teleports those hit"
        checked={teleports}
        onChange={(on) => onChange(withValue(values, "power.teleport", on ? [0, 0] : undefined))}
      />
      {teleports && mapped && <Destination />}
    </>
  );
}

function Destination(): ReactNode {
  const error = mistakeIn(useForm(), "power.teleport");
  return (
    <Grid min={8}>
      <Line path="power.teleport.0" label="Squares from the left" digits keepsEmpty error={error} />
      <Line path="power.teleport.1" label="Squares from the top" digits keepsEmpty />
    </Grid>
  );
}

export function RareFields(): ReactNode {
  const { scene } = useForm();
  return (
    <>
      <Fold
        label="Healing, penalties and other effects"
        paths={["healing", "modifiers", "teleport", "text"].map((field) => `power.${field}`)}
        watches={["power.rounds", "power.level"]}
      >
        <OneOf path="power.aggression" label="Aggression" usually="offensive" options={AGGRESSION_OPTIONS} />
        <Grid min={6.5}>
          <Line path="power.healing" label="Healing dice" placeholder="None" />
          <Line path="power.rounds" label="Rounds it lasts" digits />
          <Line path="power.level" label="Power's level" digits />
        </Grid>
        <Grid min={6.5} shelf>
          {STATS.map((stat) => (
            <Line key={stat} path={`power.modifiers.${stat}`} label={`± ${capitalised(stat)}`} placeholder="0" />
          ))}
        </Grid>
        <Teleport />
        <Passage path="power.text" label="Anything else it does" hint="Shown to those hit." />
      </Fold>
      {scene && (
        <Fold label="Other skills, and how it was set" paths={["skills", "difficulty", "critical"]}>
          <SomeOf path="skills" label="Other skills that serve against it" options={SKILL_OPTIONS} />
          <Line path="difficulty" label="The total that it was set with" placeholder="Not rolled for" />
          <Flag path="critical" label="A Critical Trap" hint="Its dice always show their maximum." />
        </Fold>
      )}
    </>
  );
}
