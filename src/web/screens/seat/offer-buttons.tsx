import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { OfferDialog } from "./offer-dialog.tsx";
import { useSeat } from "./seat-context.ts";
import type { Offer } from "./seat-part.ts";

function OfferButton({ offer, foremost }: { offer: Offer; foremost: boolean }): ReactNode {
  const { play } = useSeat();
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);
  const { label, icon, hint, whyNot, chosen, step, questions = [] } = offer;
  async function send(): Promise<void> {
    setBusy(true);
    await play(step);
    setBusy(false);
  }
  return (
    <>
      <Button
        variant={foremost ? "primary" : "secondary"}
        aria-pressed={chosen}
        onClick={questions.length > 0 ? () => setAsking(true) : send}
        {...{ icon, hint, whyNot, busy }}
      >
        {label}
      </Button>
      {asking && <OfferDialog offer={offer} play={play} onClose={() => setAsking(false)} />}
    </>
  );
}

/** Buttons keep their places as the game goes on, so that a thumb on its way down meets the one that it meant. */
export function OfferButtons({ offers, foremost }: { offers: readonly Offer[]; foremost?: Offer }): ReactNode {
  return offers.map((offer) => <OfferButton key={offer.label} offer={offer} foremost={offer === foremost} />);
}
