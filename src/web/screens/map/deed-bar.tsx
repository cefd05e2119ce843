import { Delete, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { Text } from "../../ui/text.tsx";
import { OfferDialog } from "../seat/offer-dialog.tsx";
import type { Deed } from "./deeds.ts";
import "./map.css";
import type { Aiming } from "./use-aim.ts";

interface DeedBarProps {
  deeds: readonly Deed[];
  aiming: Aiming;
  /** What to do, while nothing is picked. */
  guidance: string;
  disabled: boolean;
  /** More buttons, while nothing is picked. */
  children?: ReactNode;
}

/** Under the map, where a thumb rests. */
export function DeedBar({ deeds, aiming: { stops, setStops }, guidance, disabled, children }: DeedBarProps): ReactNode {
  const [asking, ask] = useState<Deed>();
  return (
    <fieldset className="map-bar" disabled={disabled} aria-label="On the map">
      <div className="map-deeds">
        {deeds.map((deed) => (
          <Button
            key={deed.label}
            variant={deed.suggested ? "primary" : "secondary"}
            icon={deed.icon}
            hint={deed.hint}
            whyNot={deed.whyNot}
            onClick={() => (deed.questions?.length ? ask(deed) : deed.play(deed.step))}
          >
            {deed.label}
          </Button>
        ))}
        {stops.length === 0 && children}
        {stops.length === 0 && deeds.length === 0 && <Text variant="small">{guidance}</Text>}
      </div>
      {stops.length > 1 && (
        <IconButton icon={Delete} label="Take back the last square" onClick={() => setStops(stops.slice(0, -1))} />
      )}
      {stops.length > 0 && <IconButton icon={X} label="Clear the route" onClick={() => setStops([])} />}
      {asking && <OfferDialog offer={asking} play={asking.play} onClose={() => ask(undefined)} />}
    </fieldset>
  );
}
