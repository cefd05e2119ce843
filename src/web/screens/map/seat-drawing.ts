import { useMemo } from "react";
import type { SeatView } from "../../../engine/views.ts";
import type { Drawing, Token } from "../../board/drawing.ts";
import type { PicturedBoard } from "../../connection/seat-link.ts";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { trapOverlays } from "./trap-overlays.ts";

/** What a player or the Display has been sent, and no more. It suspends while the game's part loads. */
export function useSeatDrawing(board: PicturedBoard, view: SeatView): Drawing {
  const part = useGamePart(view.ruleset, "board");
  const { feetPerSquare, doors } = board;
  const { self, party, monsters, traps } = view;
  const overlays = useMemo(
    () =>
      part
        ? traps.flatMap((trap) =>
            trapOverlays(part.shapeForSeat(trap), { name: trap.handle ? trap.label : "Trap", feetPerSquare }),
          )
        : [],
    [part, traps, feetPerSquare],
  );
  const tokens = [...monsters, ...party, ...(self ? [self] : [])].flatMap((figure): Token[] => {
    const { name, at, size, flying, down, npc } = figure;
    const isOwn = figure === self;
    return at ? [{ name, at, size, flying, down, monster: npc, selected: isOwn, movable: isOwn && !down }] : [];
  });
  return { ground: board, doors, overlays, tokens, tileUrl: board.tileUrl };
}
