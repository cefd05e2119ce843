import { useCallback } from "react";
import type { Guest } from "../../api/maps.ts";
import { mergedParts } from "../../host/changes.ts";
import type { SeatFrame, SeatParts } from "../../host/protocol.ts";
import { type SeatBoard, updatedBoard } from "../../host/seat-board.ts";
import type { TileUrl } from "../board/drawing.ts";
import { seenTiles } from "./tiles.ts";
import { type Link, useLink } from "./use-link.ts";

export type PicturedBoard = SeatBoard & { tileUrl?: TileUrl | undefined };

/** `board` is null with no map. */
export type SeatTable = SeatParts & { board: PicturedBoard | null };

export type SeatLink = Link<SeatTable>;

function boardAfter(known: PicturedBoard | null, update: SeatFrame["board"], guest: Guest): PicturedBoard | null {
  if (update === undefined) return known;
  const board = updatedBoard(known, update);
  if (!board?.pictured) return board;
  return { ...board, tileUrl: (update?.newPicture ? undefined : known?.tileUrl) ?? seenTiles(guest) };
}

export function useSeatLink({ campaign, member }: Guest): SeatLink {
  const merge = useCallback(
    (held: SeatTable | undefined, { board, ...frame }: SeatFrame) => ({
      ...mergedParts<SeatParts>(held, frame),
      board: boardAfter(held?.board ?? null, board, { campaign, member }),
    }),
    [campaign, member],
  );
  return useLink(member === undefined ? `/socket/display/${campaign}` : `/socket/seat/${campaign}/${member}`, merge);
}
