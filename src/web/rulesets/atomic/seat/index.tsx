import type { ReactNode } from "react";
import type { Atomic } from "../../../../rulesets/atomic/index.ts";
import { asBonus, asLabel } from "../../../screens/play/wording.ts";
import type { OwnView, SeatPart } from "../../../screens/seat/seat-part.ts";
import { SheetList } from "../../../screens/seat/sheet-list.tsx";
import { Badge } from "../../../ui/badge.tsx";
import { Row, Stack } from "../../../ui/layout.tsx";
import { likeness } from "./likeness.tsx";
import { distanceTo, offers, trapOffers } from "./offers.ts";

function Condition({ view }: { view: OwnView<Atomic> }): ReactNode {
  const modifiers = Object.entries(view.self.modifiers).flatMap(([stat, value]) => (value ? { stat, value } : []));
  if (modifiers.length === 0) return null;
  return (
    <Row>
      {modifiers.map(({ stat, value }) => (
        <Badge key={stat} tone={value > 0 ? "good" : "bad"}>
          {asBonus(value)} to {asLabel(stat)}
        </Badge>
      ))}
    </Row>
  );
}

function Sheet({ view: { self } }: { view: OwnView<Atomic> }): ReactNode {
  return (
    <Stack gap={4}>
      <SheetList
        title="Character"
        rows={[
          ["Level", self.level],
          ["Cash", self.cash],
          ["Toolbox", self.toolbox],
          ["Disciplines", self.disciplines.map(asLabel).join(", ")],
        ]}
      />
      <SheetList title="Defenses" rows={Object.entries(self.defenses).map(([name, value]) => [asLabel(name), value])} />
      <SheetList
        title="Skills"
        rows={Object.entries(self.skills).map(([name, value]) => [asLabel(name), asBonus(value)])}
      />
    </Stack>
  );
}

export const seat: SeatPart<Atomic> = { ...likeness, trapOffers, offers, distanceTo, Condition, Sheet };
