import type { ReactNode } from "react";
import type { KnownTrap } from "../../../../engine/views.ts";
import type { Atomic } from "../../../../rulesets/atomic/index.ts";
import type { Status, Zone } from "../../../../rulesets/atomic/terms.ts";
import type { Likeness } from "../../../screens/play/likeness.tsx";
import { asBonus, asLabel, inWords } from "../../../screens/play/wording.ts";
import { HealthBar } from "../../../ui/bars.tsx";
import { Grid, Stack } from "../../../ui/layout.tsx";
import { Stat } from "../../../ui/stat.tsx";
import { Text } from "../../../ui/text.tsx";
import type { Tone } from "../../../ui/tone.ts";

const TONES: Record<Status, Tone> = {
  planned: "accent",
  armed: "bad",
  resetting: "warning",
  spent: "neutral",
  disabled: "good",
  ruined: "warning",
};

export const ZONE_LABELS: Record<Zone, string> = {
  away: "Away",
  near: "Near it",
  area: "In its area",
  trigger: "On its trigger",
};

function TrapFacts({ trap }: { trap: KnownTrap<Atomic> }): ReactNode {
  const { studied, zones = [], barred } = trap;
  const groups: [string, string[]][] = [
    ...(["trigger", "area", "near"] as const).map((zone): [string, string[]] => [
      ZONE_LABELS[zone],
      zones.filter((each) => each.zone === zone).map(({ name }) => name),
    ]),
    ["Cannot try again", barred],
  ];
  const filled = groups.filter(([, names]) => names.length > 0);
  return (
    <>
      {studied && (
        <>
          <Grid min={5}>
            <Stat label="Difficulty" value={studied.difficulty} />
            <Stat label="Attack" value={asBonus(studied.attack)} />
            {trap.status === "planned" && <Stat label="Price" value={studied.price} />}
          </Grid>
          <Text>
            {studied.trigger}. {studied.effect}
          </Text>
        </>
      )}
      {filled.length > 0 && (
        <Stack gap={0}>
          {filled.map(([label, names]) => (
            <Text key={label} variant="muted">
              {label}: <strong>{inWords(names)}</strong>
            </Text>
          ))}
        </Stack>
      )}
    </>
  );
}

export const likeness: Likeness<Atomic> = {
  moment: ({ play }) => `${asLabel(play.time)} Time`,
  standing: ({ status }) => ({
    label: asLabel(status),
    tone: TONES[status],
    threatens: status === "armed" || status === "resetting",
    over: status === "spent" || status === "disabled",
  }),
  Vitals: ({ of }) => <HealthBar label="Hit Points" value={of.hp} max={of.maxHp} />,
  TrapFacts,
};
