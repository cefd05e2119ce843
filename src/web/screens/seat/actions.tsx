import { Compass, Eye, Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import type { KnownTrap } from "../../../engine/views.ts";
import { Badge } from "../../ui/badge.tsx";
import { Disclosure } from "../../ui/disclosure.tsx";
import { Stack } from "../../ui/layout.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Text } from "../../ui/text.tsx";
import { byConcern } from "../play/likeness.tsx";
import { DesignerSlot } from "./designer-slot.tsx";
import { Dock } from "./dock.tsx";
import { OfferButtons } from "./offer-buttons.tsx";
import { isIdle, useSeat } from "./seat-context.ts";
import type { Offer } from "./seat-part.ts";
import { useReasons } from "./use-reasons.ts";

const sharing = ({ handle }: KnownTrap): Offer => ({
  label: "Warn the party",
  icon: Megaphone,
  step: { do: "share", trap: handle },
});

const isRare = ({ rare }: Offer): boolean => rare === true;
const isUsual = ({ rare }: Offer): boolean => !rare;

function TrapPanel({ trap, offers }: { trap: KnownTrap; offers: readonly Offer[] }): ReactNode {
  const seat = useSeat();
  const { game } = seat;
  const { label, tone, over } = game.standing(trap);
  const rare = offers.filter(isRare);
  const body = (
    <Stack>
      <Text variant="aloud">{trap.seen}</Text>
      {trap.description && <Text variant="muted">{trap.description}</Text>}
      <game.TrapFacts trap={trap} />
      <fieldset className="seat-buttons" disabled={isIdle(seat)}>
        <OfferButtons offers={offers.filter(isUsual)} />
      </fieldset>
      {rare.length > 0 && (
        <Disclosure label="More" hint={rare.map((offer) => offer.label).join(" · ")}>
          <fieldset className="seat-buttons" disabled={isIdle(seat)}>
            <OfferButtons offers={rare} />
          </fieldset>
        </Disclosure>
      )}
    </Stack>
  );
  return (
    <Panel title={trap.label} icon={Eye} actions={<Badge tone={tone}>{label}</Badge>}>
      {over ? <Disclosure label="What you know of it">{body}</Disclosure> : body}
    </Panel>
  );
}

/** All that a player can do. The dock takes the usual things, and those for the trap that matters most. */
export function Actions(): ReactNode {
  const seat = useSeat();
  const { view, game } = seat;
  const known = byConcern(view.traps, game, (trap) => game.distanceTo?.(trap, view) ?? 0).map((trap) => ({
    trap,
    offers: [...game.trapOffers(trap, view), ...(trap.shared ? [] : [sharing(trap)])],
  }));
  const reasonFor = useReasons(view.self.down ? [] : known.flatMap(({ offers }) => offers.map(({ step }) => step)));
  const judged = known.map(({ trap, offers }) => ({
    trap,
    offers: offers.map((offer) => ({ ...offer, whyNot: offer.whyNot ?? reasonFor(offer.step) })),
  }));
  const threat = view.self.down ? undefined : judged.find(({ trap }) => game.standing(trap).threatens);
  const anywhere = game.offers(view);
  return (
    <>
      <Dock threat={threat && { ...threat, offers: threat.offers.filter(isUsual) }} offers={anywhere.filter(isUsual)} />
      {judged.map(({ trap, offers }) => (
        <TrapPanel key={trap.handle} trap={trap} offers={trap === threat?.trap ? offers.filter(isRare) : offers} />
      ))}
      <Panel title="Other things to do" icon={Compass}>
        <div className="seat-buttons">
          <fieldset className="seat-run" disabled={isIdle(seat)}>
            <OfferButtons offers={anywhere.filter(isRare)} />
          </fieldset>
          <DesignerSlot />
        </div>
      </Panel>
    </>
  );
}
