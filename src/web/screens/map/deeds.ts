import { Footprints } from "lucide-react";
import { routeThrough } from "../../../grid/route.ts";
import type { Drawing } from "../../board/drawing.ts";
import type { Offer, OwnStep, OwnView } from "../seat/seat-part.ts";
import type { Aim, BoardPart } from "./board-part.ts";
import { doorOffers } from "./door-offers.ts";
import { hazardOf } from "./floor.ts";
import { lengthText } from "./routes.ts";
import type { Aiming } from "./use-aim.ts";

/** An offer, and the way to carry it out. */
export interface Deed extends Offer {
  play(step: OwnStep): Promise<boolean>;
}

export function aimOf(
  view: OwnView,
  { target, path = [] }: Pick<Aiming, "target" | "path">,
  feetPerSquare: number,
  held: boolean,
): Aim | undefined {
  const { at } = view.self;
  return at && target && { view, target, path, route: routeThrough(at, path), feetPerSquare, held };
}

export function walking(part: BoardPart | undefined, aim: Aim): Offer {
  const { view, path, route, feetPerSquare } = aim;
  const crossed = view.traps.find((trap) => {
    const isIn = part && hazardOf(part.shapeForSeat(trap), feetPerSquare);
    return route.some((at) => isIn?.({ at, size: view.self.size }));
  });
  const hint = crossed ? `Onto ${crossed.label}` : lengthText(route.length, feetPerSquare);
  return part?.inPlaceOfWalking?.(aim) ?? { label: "Go", icon: Footprints, hint, step: { do: "move", path } };
}

/** All but the walk. With nothing picked, that is the door at hand. It draws only on what the character knows. */
export function otherOffers(
  part: BoardPart | undefined,
  { doors }: Drawing,
  view: OwnView,
  aim: Aim | undefined,
): Offer[] {
  const { at, size } = view.self;
  if (!at) return [];
  const door = doorOffers(doors, { at, size }, aim?.target, part?.withKey);
  return [...door, ...((aim && part?.offersFor?.(aim)) ?? [])];
}

/** What is suggested comes first, and then the walk. */
export function inOrder(walk: Deed | undefined, others: readonly Deed[]): Deed[] {
  const lead = others.find(({ suggested, whyNot }) => suggested && !whyNot);
  const rest = others.filter((deed) => deed !== lead).map((deed) => ({ ...deed, suggested: false }));
  return [...(lead ? [lead] : []), ...(walk ? [{ ...walk, suggested: !lead }] : []), ...rest];
}

/** For a second tap on the same square. */
export async function playForemost([deed]: readonly Deed[]): Promise<boolean> {
  return deed?.suggested && !deed.whyNot && !deed.questions?.length ? deed.play(deed.step) : false;
}
