import { ExternalLink, Smartphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Seats } from "../../../api/routes.ts";
import { call } from "../../connection/api.ts";
import { useFetched } from "../../connection/use-fetched.ts";
import { Badge } from "../../ui/badge.tsx";
import { Banner } from "../../ui/banner.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Disclosure } from "../../ui/disclosure.tsx";
import { Row } from "../../ui/layout.tsx";
import { Text } from "../../ui/text.tsx";
import { Switch } from "../../ui/toggle.tsx";
import type { ScreenProps } from "../gm/screen.ts";
import { Invitation } from "./invitation.tsx";
import { SeatList } from "./seat-list.tsx";

function PlayersDialog({
  campaign,
  seats,
  reload,
  onClose,
}: {
  campaign: string;
  seats: Seats;
  reload(): void;
  onClose(): void;
}): ReactNode {
  const { network } = seats;
  const isLocal = !network.public && (!network.open || network.origins.length === 0);
  return (
    <Dialog title="Players" wide onClose={onClose}>
      {!network.public && (
        <Switch
          label="Let phones on this network join"
          hint={
            network.open
              ? "They need the code below. Turn it off when you are done."
              : "While this is off, only this computer can reach Trapwright."
          }
          checked={network.open}
          onChange={(open) => call("PUT /api/network", {}, { open }).finally(reload)}
        />
      )}
      {network.open && isLocal && (
        <Banner tone="warning">This computer is on no network. Join the Wi-Fi that the phones use.</Banner>
      )}
      <Invitation label="Players' link" links={seats.join} isLocal={isLocal}>
        <Text variant="muted">
          {isLocal
            ? "To try a seat here, open the link in another tab."
            : "Players scan the code and pick their character."}{" "}
          The join code is <strong>{seats.code}</strong>.
        </Text>
      </Invitation>
      <SeatList campaign={campaign} seats={seats.seats} />
      <Disclosure label="Display for a TV" hint="Only what every player knows">
        <Invitation label="Display's link" links={seats.display} isLocal={isLocal}>
          <Row>
            <LinkButton icon={ExternalLink} href={seats.display[0]?.url} target="_blank" rel="noreferrer">
              Open the Display
            </LinkButton>
            <Button
              variant="quiet"
              onClick={() => call("POST /api/campaigns/:campaign/display/revoke", { campaign }).finally(reload)}
            >
              Change its link
            </Button>
          </Row>
        </Invitation>
      </Disclosure>
    </Dialog>
  );
}

/** Invites players, and shows who is connected. */
export function PlayersButton({ campaign, link }: Pick<ScreenProps, "campaign" | "link">): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const version = `${link.changes} ${link.table?.online.characters.length} ${isOpen}`;
  const { value: seats, reload } = useFetched("GET /api/campaigns/:campaign/seats", { campaign: campaign.id }, version);
  const connected = seats?.seats.filter((seat) => seat.connected).length ?? 0;
  const isAsked = seats?.seats.some((seat) => seat.askedBy);
  return (
    <>
      <Button icon={Smartphone} onClick={() => setOpen(true)}>
        {connected > 0 || isAsked ? "Players " : "Invite players"}
        {isAsked ? <Badge tone="warning">Asking</Badge> : connected > 0 && <Badge tone="good">{connected}</Badge>}
      </Button>
      {isOpen && seats && (
        <PlayersDialog campaign={campaign.id} seats={seats} reload={reload} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
