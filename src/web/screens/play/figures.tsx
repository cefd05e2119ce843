import type { ReactNode } from "react";
import type { Figure, SeatView } from "../../../engine/views.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Row, Stack } from "../../ui/layout.tsx";
import { Text } from "../../ui/text.tsx";
import "./figures.css";
import type { Likeness } from "./likeness.tsx";
import { inWords } from "./wording.ts";

export const wholeParty = ({ self, party }: SeatView): Figure[] => (self ? [self, ...party] : party);

/** The party with their bars, and the monsters by name alone. */
export function Figures({ view, game }: { view: SeatView; game: Likeness }): ReactNode {
  const monsters = view.monsters.map(({ name, down }) => (down ? `${name} (down)` : name));
  return (
    <>
      <ul className="figures">
        {view.party.map((member) => (
          <li key={member.name}>
            <Avatar name={member.name} party={wholeParty(view)} down={member.down} />
            <Stack gap={1}>
              <Row>
                <strong>{member.name}</strong>
                {member.down && <Badge tone="bad">Down</Badge>}
                {member.flying && <Badge>Flying</Badge>}
              </Row>
              <game.Vitals of={member} />
            </Stack>
          </li>
        ))}
      </ul>
      {monsters.length > 0 && <Text variant="muted">Also here: {inWords(monsters)}.</Text>}
    </>
  );
}
