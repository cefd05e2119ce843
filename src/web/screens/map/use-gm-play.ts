import { useEffect, useMemo, useState } from "react";
import { findCharacter } from "../../../engine/lookup.ts";
import type { Character } from "../../../engine/state.ts";
import { footprintOf } from "../../../engine/table.ts";
import { Region } from "../../../grid/region.ts";
import { distanceBetween } from "../../../grid/square.ts";
import type { Terrain } from "../../../grid/terrain.ts";
import type { Drawing, Overlay } from "../../board/drawing.ts";
import type { Carry, Handlers, Tap } from "../../board/gestures.ts";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { nameOf, useTabletop } from "../table/tabletop.ts";
import { floorFor } from "../table/ways.ts";
import { type Deed, playForemost } from "./deeds.ts";
import { doorOffers } from "./door-offers.ts";
import { gmDeeds } from "./gm-deeds.ts";
import { leadersRoute, pathThrough, routeOverlay, type Stop } from "./routes.ts";
import { type Aiming, useAim } from "./use-aim.ts";

interface GmPlay {
  leader: Character | undefined;
  aiming: Aiming;
  deeds: Deed[];
  board: Handlers & { sketch: Overlay[] };
}

/** Taps and drags on the GM's map, for whoever is chosen. */
export function useGmPlay(terrain: Terrain, drawing: Drawing): GmPlay {
  const tabletop = useTabletop();
  const { game, chosen, choose, chooseTrap } = tabletop;
  const part = useGamePart(game.ruleset.id, "board");
  const [carry, setCarry] = useState<Carry>();
  const [dropped, setDropped] = useState<Stop>();
  const places = chosen.map(({ id, at, sheet }) => [id, at, sheet.size]).join(" ");
  // biome-ignore lint/correctness/useExhaustiveDependencies: `places` stands for `chosen`, which is a new list each time
  const floor = useMemo(() => floorFor(game, part, chosen), [game, part, places]);

  /** Of a group, it is whoever was dragged or is nearest to the first tap. Until then it is anyone at a door. */
  function leaderFor([first]: readonly Stop[]): Character | undefined {
    if (!first) return chosen.find((who) => doorOffers(drawing.doors, footprintOf(who)).length > 0) ?? chosen[0];
    const away = (who: Character): number =>
      nameOf(who) === first.dropped ? -1 : distanceBetween(footprintOf(who), first.at);
    return chosen.toSorted((one, other) => away(one) - away(other))[0];
  }

  const aiming = useAim(
    places,
    (stops) => {
      const who = leaderFor(stops);
      return who && footprintOf(who);
    },
    floor,
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a carried token renders often, and changes none of this
  const leader = useMemo(() => leaderFor(aiming.stops), [tabletop, drawing.doors, aiming.stops]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  const { deeds, sketch } = useMemo(
    () => (leader ? gmDeeds({ tabletop, part, drawing, floor, leader }, aiming) : { deeds: [], sketch: [] }),
    [tabletop, drawing.doors, leader, aiming.stops],
  );

  // A drop may change who is chosen, so it is taken up a render later. One token simply goes; a group or a jump waits.
  useEffect(() => {
    if (!dropped) return;
    if (aiming.stops[0] !== dropped) {
      aiming.setStops([dropped]);
      return;
    }
    setDropped(undefined);
    if (chosen.length === 1 && deeds[0]?.step.path && deeds[0].step.trap === undefined) playForemost(deeds);
  });

  const carried = ({ piece }: Carry): Character | undefined =>
    "token" in piece ? findCharacter(game, piece.token) : undefined;

  function onTap(tap: Tap): void {
    const who = tap.token && findCharacter(game, tap.token.name);
    const isAlone = chosen.length === 1 && chosen[0] === who;
    if (who && !isAlone && (tap.adding || aiming.stops.length === 0)) {
      const others = chosen.filter((each) => each !== who).map(({ id }) => id);
      if (!tap.adding) choose([who.id]);
      else choose(chosen.includes(who) ? others : [...others, who.id]);
      return;
    }
    const trap = game.state.traps.find((each) => {
      const { trigger = [], at, box } = part?.shapeForGm(game, each) ?? {};
      return new Region([...trigger, ...(at ? [at] : []), ...(box ? [box] : [])]).has(tap.square);
    });
    if (trap) chooseTrap(trap.id);
    if (!aiming.tap(tap)) playForemost(deeds);
  }

  function onDrop(drop: Carry): void {
    const who = carried(drop);
    if (!who) return;
    if (!chosen.includes(who)) choose([who.id]);
    setDropped({ at: drop.to, dropped: nameOf(who) });
  }

  function carriedRoute(held: Carry): Overlay[] {
    const who = carried(held);
    if (!who) return [];
    const stops = [{ at: held.to }];
    const path = pathThrough(footprintOf(who), stops, chosen.includes(who) ? floor : floorFor(game, part, [who]));
    return leadersRoute(footprintOf(who), path, stops, terrain.feetPerSquare);
  }

  const declared = game.state.characters.flatMap((who) => {
    const path = part?.declaredPath?.forGm(who);
    return path ? routeOverlay(footprintOf(who), path, { tone: "good", faint: true }) : [];
  });
  const shown = [...declared, ...(carry ? carriedRoute(carry) : sketch)];
  return { leader, aiming, deeds, board: { sketch: shown, onTap, onCarry: setCarry, onDrop } };
}
