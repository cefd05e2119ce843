import { createContext, use } from "react";
import type { SeatLink, SeatTable } from "../../connection/seat-link.ts";
import type { OwnStep, OwnView, SeatPart } from "./seat-part.ts";

export interface Seat {
  link: SeatLink;
  table: SeatTable;
  view: OwnView;
  game: SeatPart;
  /** Sends a step for this seat's character, and says whether it was accepted. */
  play(step: OwnStep): Promise<boolean>;
}

export const SeatContext = createContext<Seat | undefined>(undefined);

/** For anything on a Seat while its character is in a live scene. */
export function useSeat(): Seat {
  const seat = use(SeatContext);
  if (!seat) throw new Error("This belongs on a Seat.");
  return seat;
}

/** Whether no step can be taken just now. */
export const isIdle = ({ link, table, view }: Seat): boolean =>
  link.status !== "online" || table.controls.paused || view.self.down || Boolean(table.wait?.prompts.length);
