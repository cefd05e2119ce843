import { Eye, LandPlot, User } from "lucide-react";
import { handleOf } from "../../../engine/seats.ts";
import { type Character, knows } from "../../../engine/state.ts";
import type { Step } from "../../../engine/step.ts";
import { footprintOf } from "../../../engine/table.ts";
import { playerView } from "../../../engine/views.ts";
import { type Square, sameSquare } from "../../../grid/square.ts";
import type { Drawing, Overlay } from "../../board/drawing.ts";
import type { Offer, OwnStep, OwnView } from "../seat/seat-part.ts";
import { nameOf, type Tabletop } from "../table/tabletop.ts";
import { squaresOfOthers } from "../table/ways.ts";
import type { BoardPart } from "./board-part.ts";
import { aimOf, type Deed, inOrder, otherOffers, walking } from "./deeds.ts";
import type { Floor } from "./floor.ts";
import { followersPaths, leadersRoute, routeOverlay } from "./routes.ts";
import type { Aiming } from "./use-aim.ts";

interface Setting {
  tabletop: Tabletop;
  part: BoardPart | undefined;
  drawing: Drawing;
  floor: Floor;
  leader: Character;
}

type Picked = Pick<Aiming, "stops" | "path" | "setStops">;

/** What the character's player would see, but with the GM's names for traps. */
function viewOf({ game }: Tabletop, who: Character): OwnView {
  const view = playerView(game, who);
  const known = game.state.traps.filter((trap) => knows(who, trap));
  const names = new Map(known.map((trap) => [handleOf(who, trap), nameOf(trap)]));
  const traps = view.traps.map((trap) => {
    const name = names.get(trap.handle ?? "") ?? trap.label;
    return { ...trap, label: name, handle: name };
  });
  // A player's view always has its own character.
  return { ...view, traps } as OwnView;
}

/** The GM's own hand on a square: putting the leader there, and showing a secret door. */
function gmsOffers({ drawing, leader }: Setting, at: Square): Offer[] {
  const who = nameOf(leader);
  const isSecret = drawing.doors.some(({ secret, squares }) => secret && squares.some((each) => sameSquare(each, at)));
  return [
    ...(isSecret ? [{ label: "Reveal the door", icon: Eye, step: { do: "reveal", door: at } }] : []),
    ...(sameSquare(at, leader.at)
      ? []
      : [{ label: "Place", icon: LandPlot, hint: who, step: { do: "place", who, at } }]),
  ];
}

/** What the chosen characters can do with the squares that were picked, and their routes. */
export function gmDeeds(setting: Setting, { stops, path, setStops }: Picked): { deeds: Deed[]; sketch: Overlay[] } {
  const { tabletop, part, drawing, floor, leader } = setting;
  const { game, chosen } = tabletop;
  const { feetPerSquare } = drawing.ground;
  const target = stops.at(-1)?.at;
  const held = game.ruleset.whyNotMove?.(game) !== undefined;
  const followers = chosen.filter((each) => each !== leader);
  const footprints = followers.map((each) => footprintOf(each));
  const ways = path?.length
    ? followersPaths(footprintOf(leader), path, stops, footprints, floor, squaresOfOthers(game, chosen))
    : [];
  const pathOf = (who: Character): Square[] | undefined => (who === leader ? path : ways[followers.indexOf(who)]);
  const movers = chosen.filter((who) => pathOf(who)?.length);

  function deedOf(offer: Offer, stepsFor: (step: OwnStep) => Step[]): Deed {
    const refusals = stepsFor(offer.step).map(tabletop.whyNot);
    async function play(step: OwnStep): Promise<boolean> {
      const isAccepted = await tabletop.playEach(stepsFor(step));
      if (isAccepted) setStops([]);
      return isAccepted;
    }
    return { ...offer, whyNot: offer.whyNot ?? refusals.find(Boolean), play };
  }

  function walks(step: OwnStep): Step[] {
    if (step.do === "move") {
      const together = { do: "move", who: movers.map(nameOf), paths: movers.map(pathOf) };
      return [movers.length > 1 ? together : { ...step, who: nameOf(leader) }];
    }
    return movers.flatMap((who) => {
      const own = aimOf(viewOf(tabletop, who), { target, path: pathOf(who) }, feetPerSquare, held);
      return own ? { ...walking(part, own).step, who: nameOf(who) } : [];
    });
  }

  const view = viewOf(tabletop, leader);
  const aim = aimOf(view, { target, path }, feetPerSquare, held);
  const going = aim && movers.includes(leader) ? walking(part, aim) : undefined;
  const walk = going && deedOf(movers.length > 1 ? { ...going, label: `${going.label} together` } : going, walks);
  const alone =
    going && movers.length > 1 ? [{ ...going, label: `Only ${nameOf(leader)}`, icon: User, hint: undefined }] : [];
  const named = (offer: Offer): Offer =>
    chosen.length > 1 ? { ...offer, hint: [nameOf(leader), offer.hint].filter(Boolean).join(", ") } : offer;
  const others = [
    ...[...alone, ...otherOffers(part, drawing, view, aim).map(named)].map((offer) =>
      deedOf(offer, (step) => [{ ...step, who: nameOf(leader) }]),
    ),
    ...(target ? gmsOffers(setting, target) : []).map((offer) => deedOf(offer, (step) => [step])),
  ];
  const sketch = [
    ...followers.flatMap((who) => {
      const way = pathOf(who);
      return way?.length ? routeOverlay(footprintOf(who), way, { faint: true }) : [];
    }),
    ...leadersRoute(footprintOf(leader), path, stops, feetPerSquare),
  ];
  const allowed = others.filter(({ whyNot }) => !whyNot);
  return { deeds: inOrder(walk, allowed), sketch };
}
