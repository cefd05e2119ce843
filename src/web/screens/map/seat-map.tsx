import { MapPin } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { SeatBoard } from "../../../host/seat-board.ts";
import { Board } from "../../board/board.tsx";
import type { Overlay } from "../../board/drawing.ts";
import type { Handlers } from "../../board/gestures.ts";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { Button } from "../../ui/button.tsx";
import { isIdle, useSeat } from "../seat/seat-context.ts";
import type { Offer, OwnStep } from "../seat/seat-part.ts";
import { DeedBar } from "./deed-bar.tsx";
import { aimOf, type Deed, inOrder, otherOffers, playForemost, walking } from "./deeds.ts";
import { hazardOf } from "./floor.ts";
import { knownFloor } from "./known-floor.ts";
import { leadersRoute, routeOverlay } from "./routes.ts";
import { useSeatDrawing } from "./seat-drawing.ts";
import { useAim } from "./use-aim.ts";
import { useCues } from "./use-cues.ts";
import { usePlacing } from "./use-placing.tsx";

/** A player's map. Routes are worked out here from what the seat was sent, so none can betray anything. */
export default function SeatMap({ board }: { board: SeatBoard }): ReactNode {
  const seat = useSeat();
  const { link, table, view, play } = seat;
  const part = useGamePart(view.ruleset, "board");
  const { drawing, cues } = useCues(useSeatDrawing(board, view), { log: link.log, wait: table.wait });
  const { name, at, size } = view.self;
  const self = at && { at, size };
  const canStep = useMemo(() => knownFloor(board), [board]);
  const floor = useMemo(
    () => ({
      canStep,
      hazards: part ? view.traps.map((trap) => hazardOf(part.shapeForSeat(trap), board.feetPerSquare)) : [],
    }),
    [canStep, part, view.traps, board.feetPerSquare],
  );
  const aiming = useAim(`${at} ${size}`, () => self, floor);
  const placing = usePlacing(part?.placeFields ?? [], play);
  const idle = isIdle(seat);

  async function send(step: OwnStep): Promise<boolean> {
    const isAccepted = await play(step);
    if (isAccepted) aiming.setStops([]);
    return isAccepted;
  }

  const deedOf = (offer: Offer): Deed => ({ ...offer, play: send });
  const aim = aimOf(view, aiming, board.feetPerSquare, false);
  const walk = aim && aim.path.length > 0 ? deedOf(walking(part, aim)) : undefined;
  const deeds = inOrder(walk, otherOffers(part, drawing, view, aim).map(deedOf));
  const declared = part?.declaredPath?.forSeat(view);
  const sketch = self && [
    ...(declared ? [routeOverlay(self, declared, { tone: "good" })] : []),
    ...leadersRoute(self, aiming.path, aiming.stops, board.feetPerSquare),
  ];
  const handlers: Handlers & { sketch: Overlay[] | undefined } = placing.active?.board ?? {
    sketch,
    onTap: (tap) => aiming.tap(tap) || playForemost(deeds),
    onCarry: (carry) => aiming.setStops(carry ? [{ at: carry.to }] : []),
    onDrop: ({ to }) => aiming.setStops([{ at: to }]),
  };
  return (
    <section className="map map-seat" aria-label="Map">
      <Board label={`The map as ${name} knows it`} {...{ drawing, cues }} follow={name} {...(!idle && handlers)} />
      {placing.active?.bar ?? (
        <DeedBar {...{ deeds, aiming }} guidance="Tap where you want to go, or drag your token." disabled={idle}>
          {view.traps.map(
            ({ movable, handle = "", label }) =>
              movable && (
                <Button key={handle} icon={MapPin} onClick={() => placing.begin(handle, label)}>
                  Choose a place for {label}
                </Button>
              ),
          )}
        </DeedBar>
      )}
    </section>
  );
}
