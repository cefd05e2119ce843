import { Hourglass } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Lobby } from "../../../api/routes.ts";
import { useSeatLink } from "../../connection/seat-link.ts";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Page } from "../../ui/layout.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { plainLikeness } from "../play/likeness.tsx";
import { Reconnecting } from "../play/reconnecting.tsx";
import { LiveSeat } from "./live-seat.tsx";
import { SeatContext } from "./seat-context.ts";
import type { OwnStep, SeatPart } from "./seat-part.ts";

/** A game with no panels of its own is played by sharing, and by telling the GM. */
const PLAIN_SEAT: SeatPart = { ...plainLikeness, trapOffers: () => [], offers: () => [] };

interface SeatScreenProps {
  lobby: Lobby;
  member: string;
  name: string;
  onSignedOut(name: string): void;
}

/** One character's line to the table, whether or not a scene is live. */
export function SeatScreen({ lobby, member, name, onSignedOut }: SeatScreenProps): ReactNode {
  const game = useGamePart(lobby.ruleset, "seat") ?? PLAIN_SEAT;
  const link = useSeatLink({ campaign: lobby.id, member });
  const { status, table } = link;
  const [hasPlayed, setPlayed] = useState(false);
  if (table?.view && !hasPlayed) setPlayed(true);
  useEffect(() => {
    if (status === "signed-out") onSignedOut(name);
  }, [status, name, onSignedOut]);

  if (status === "connecting" || status === "signed-out") return <Spinner label="Taking your seat" />;
  const self = table?.view?.self;
  if (!table?.view || !self) {
    return (
      <Page title={name} subtitle={lobby.name} width="narrow">
        {status === "offline" ? (
          <Reconnecting />
        ) : (
          <EmptyState title={hasPlayed && !table ? "The scene has ended" : "You are in"} icon={Hourglass}>
            Play begins here as soon as the GM starts a scene with {name} in it.
          </EmptyState>
        )}
      </Page>
    );
  }
  const play = (step: OwnStep): Promise<boolean> => link.send({ type: "step", step: { ...step, who: self.name } });
  return (
    <SeatContext value={{ link, table, view: { ...table.view, self }, game, play }}>
      <LiveSeat key={table.run} />
    </SeatContext>
  );
}
