import type { ReactNode } from "react";
import type { KnownTrap } from "../../../../engine/views.ts";
import { spacesBetween } from "../../../../grid/square.ts";
import type { Eternus } from "../../../../rulesets/eternus/index.ts";
import { asBonus, asLabel, withoutSquares } from "../../../screens/play/wording.ts";
import type { OwnView, PressingProps, SeatPart } from "../../../screens/seat/seat-part.ts";
import { SheetList } from "../../../screens/seat/sheet-list.tsx";
import { Badge } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { Grid, Row, Stack } from "../../../ui/layout.tsx";
import { Text } from "../../../ui/text.tsx";
import { isOver, likeness } from "./likeness.tsx";
import { offers, trapOffers } from "./offers.ts";

function Condition({ view }: { view: OwnView<Eternus> }): ReactNode {
  return (
    view.self.counterBonus &&
    view.traps.some(({ status }) => !isOver(status)) && (
      <Row>
        <Badge tone="good">A right counter: bonus to deactivate</Badge>
      </Row>
    )
  );
}

function Counters({ view: { self, traps }, play }: PressingProps<Eternus>): ReactNode {
  const counters = new Set(traps.flatMap((trap) => (trap.status === "active" && trap.counters) || []));
  if (counters.size === 0) return null;
  const announce = (counter: string): Promise<boolean> =>
    play({ do: "declare", ...self.declared, counter: counter === self.counter ? undefined : counter });
  return (
    <Stack as="section" gap={1} aria-label="Counters">
      <Text variant="small">
        <strong>Your counter</strong>: the right one spares you.
      </Text>
      <Grid min={4.5} gap={2}>
        {[...counters].map((counter) => (
          <Button key={counter} size="small" aria-pressed={counter === self.counter} onClick={() => announce(counter)}>
            {asLabel(counter)}
          </Button>
        ))}
      </Grid>
    </Stack>
  );
}

function advice({ boxFound }: KnownTrap<Eternus>, { self: { action } }: OwnView<Eternus>): string {
  if (action) return `you will ${withoutSquares(action)} next round.`;
  return `choose one action${boxFound ? "" : ". You look for its box too"}.`;
}

function Sheet({ view: { self } }: { view: OwnView<Eternus> }): ReactNode {
  return (
    <Stack gap={4}>
      <SheetList
        title="In a fight"
        rows={[
          ["Armor", self.armor],
          ["Speed", self.speed],
          ["Attack", asBonus(self.attack)],
          ["Damage", self.damage],
          ["Pace", `${self.pace} ft`],
          ["Reach", self.reach ? `${self.reach} ft` : undefined],
        ]}
      />
      <SheetList
        title="Trapcraft"
        rows={[
          ["Perception", asBonus(self.perception)],
          ["Detect Traps", self.detectTraps ? `${self.detectTraps}%` : "No"],
          ["Own type", self.type && asLabel(self.type)],
          ["Tools", [self.tools ?? []].flat().map(asLabel).join(", ")],
        ]}
      />
      <SheetList
        title="Abilities"
        rows={Object.entries(self.abilities).map(([name, score]) => [asLabel(name), score])}
      />
    </Stack>
  );
}

export const seat: SeatPart<Eternus> = {
  ...likeness,
  trapOffers,
  offers,
  distanceTo: (trap, { self: { at, size } }) => (at && trap.at ? spacesBetween({ at, size }, trap.at) : 0),
  holdsStill: ({ play }) => play.inRounds,
  Condition,
  Pressing: Counters,
  advice,
  Sheet,
};
