import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import type { KnownTrap } from "../../../engine/views.ts";
import { Button } from "../../ui/button.tsx";
import { Text } from "../../ui/text.tsx";
import { toast } from "../../ui/toast.ts";
import "./dock.css";
import { OfferButtons } from "./offer-buttons.tsx";
import { OwnRequests } from "./requests.tsx";
import { isIdle, useSeat } from "./seat-context.ts";
import type { Offer } from "./seat-part.ts";
import { TellTheGm, Travel } from "./wishes.tsx";

function RealDice(): ReactNode {
  const { link, table } = useSeat();
  const byHand = !table.controls.byHand;
  async function toggle(): Promise<void> {
    if (await link.send({ type: "prefer", byHand }))
      toast(byHand ? "You will be asked what your dice show." : "Your dice will be rolled for you.");
  }
  return (
    <Button icon={Dices} aria-pressed={table.controls.byHand} onClick={toggle}>
      Real dice
    </Button>
  );
}

interface DockProps {
  /** The trap that matters most, and what can be done about it. */
  threat: { trap: KnownTrap; offers: readonly Offer[] } | undefined;
  /** What can be done anywhere. */
  offers: readonly Offer[];
}

/** The main buttons, which stay under the thumb however long the map and the last result are. */
export function Dock({ threat, offers }: DockProps): ReactNode {
  const seat = useSeat();
  const { table, view, game, play } = seat;
  const idle = isIdle(seat);
  const unhurried = !idle && table.requests.length === 0;
  const foremost = threat?.offers.find(({ suggested, whyNot }) => unhurried && suggested && !whyNot);
  const travels = !view.mapped && !game.holdsStill?.(view);
  const anywhere = (
    <>
      {travels && <Travel foremost={unhurried && !threat} />}
      <OfferButtons offers={offers} />
    </>
  );
  const leadsWithTravel = travels && !threat;
  return (
    <section className="seat-dock" aria-label="What do you do?">
      <OwnRequests />
      {table.controls.holding && table.requests.length === 0 && (
        <Text variant="small">The GM approves each step for now.</Text>
      )}
      {table.wait?.prompts.length === 0 && (
        <Text variant="small" tone="accent" role="status">
          Someone else is rolling…
        </Text>
      )}
      <fieldset className="seat-dock-main" disabled={idle}>
        {game.Pressing && <game.Pressing {...{ view, play }} />}
        {threat && threat.offers.length > 0 && (
          <Text variant="small" role="status">
            <strong>{threat.trap.label}</strong>
            {game.advice && `: ${game.advice(threat.trap, view)}`}
          </Text>
        )}
        <div className="seat-buttons">
          {leadsWithTravel ? anywhere : <OfferButtons offers={threat?.offers ?? []} foremost={foremost} />}
        </div>
      </fieldset>
      <div className="seat-bar">
        <fieldset className="seat-run" disabled={idle}>
          {!leadsWithTravel && anywhere}
        </fieldset>
        <TellTheGm />
        <RealDice />
      </div>
    </section>
  );
}
