import { Ban, UserMinus } from "lucide-react";
import type { ReactNode } from "react";
import type { Seats } from "../../../api/routes.ts";
import { listed } from "../../../engine/schema/words.ts";
import { call } from "../../connection/api.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { Grid, Row } from "../../ui/layout.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Text } from "../../ui/text.tsx";

function SeatRow({
  campaign,
  seats,
  seat,
}: {
  campaign: string;
  seats: Seats["seats"];
  seat: Seats["seats"][number];
}): ReactNode {
  const { name, taken, connected, askedBy } = seat;
  const ids = { campaign, member: seat.member };
  const decide = (accepts: boolean): unknown =>
    call("POST /api/campaigns/:campaign/seats/:member/decide", ids, { accepts });
  return (
    <Row as="li" justify="between" className="seat-row">
      <Row gap={2} wrap={false}>
        <Avatar name={name} party={seats} size="small" online={connected} />
        <strong>{name}</strong>
        <Badge tone={connected ? "good" : taken ? "warning" : "neutral"}>
          {connected ? "Connected" : taken ? "Away" : "Free"}
        </Badge>
      </Row>
      {askedBy && (
        <Row gap={2}>
          <Text variant="small" as="span">
            The player of {listed(askedBy)} wants {name} too.
          </Text>
          <Button size="small" variant="primary" onClick={() => decide(true)}>
            Allow
          </Button>
          <Button size="small" onClick={() => decide(false)}>
            Refuse
          </Button>
        </Row>
      )}
      {taken && (
        <Menu
          label={`${name}'s seat`}
          items={[
            {
              label: "Free the seat",
              icon: UserMinus,
              hint: "Anyone who has joined can pick it",
              onAction: () => call("POST /api/campaigns/:campaign/seats/:member/free", ids),
            },
            {
              label: "Revoke",
              icon: Ban,
              danger: true,
              hint: "Signs this player out, and changes the join code",
              onAction: () => call("POST /api/campaigns/:campaign/seats/:member/revoke", ids),
            },
          ]}
        />
      )}
    </Row>
  );
}

export function SeatList({ campaign, seats }: { campaign: string; seats: Seats["seats"] }): ReactNode {
  if (seats.length === 0)
    return <Text variant="muted">Add characters on the Party screen, and players can pick them.</Text>;
  return (
    <Grid as="ul" min={17} gap={2} aria-label="Seats">
      {seats.map((seat) => (
        <SeatRow key={seat.member} {...{ campaign, seats, seat }} />
      ))}
    </Grid>
  );
}
