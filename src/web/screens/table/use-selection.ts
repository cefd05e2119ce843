import { useEffect, useRef, useState } from "react";
import type { Game } from "../../../engine/game.ts";
import { findTrap } from "../../../engine/lookup.ts";
import { knows, type State } from "../../../engine/state.ts";
import { partyOf } from "../../../engine/table.ts";
import type { Tabletop } from "./tabletop.ts";

/** The Table turns to a trap as it goes off or is found, unless another has the party in its grip. */
function useTrapInPlay(game: Game, isHeld: boolean, chooseTrap: (id: number) => void): void {
  const last = useRef<State>(game.state);
  useEffect(() => {
    const [before, { traps, characters }] = [last.current, game.state];
    last.current = game.state;
    const fired = new Map(before.traps.map((trap) => [trap.id, trap.fired]));
    const learners = before.characters.flatMap((was) => {
      const now = characters.find(({ id }) => id === was.id);
      return now && now.learned > was.learned ? { was, now } : [];
    });
    const trap =
      traps.find((each) => each.fired > (fired.get(each.id) ?? 0)) ??
      traps.find((each) => !isHeld && learners.some(({ was, now }) => knows(now, each) && !knows(was, each)));
    if (trap) chooseTrap(trap.id);
  }, [game.state, isHeld, chooseTrap]);
}

export function useSelection(
  game: Game,
  panels: Tabletop["panels"],
): Pick<Tabletop, "chosen" | "choose" | "trap" | "chooseTrap"> {
  const { characters, traps } = game.state;
  const [ids, choose] = useState<readonly number[]>([]);
  const [trapId, chooseTrap] = useState(() => {
    const inPlay =
      panels.pressingTrap?.(game) ??
      traps.findLast((trap) => trap.fired > 0 || characters.some((each) => trap.id in each.knows));
    return (inPlay?.status === "planned" ? undefined : inPlay)?.id ?? 0;
  });
  useTrapInPlay(game, panels.pressingTrap?.(game) !== undefined, chooseTrap);
  const picked = characters.filter((each) => ids.includes(each.id));
  return {
    chosen: picked.length > 0 ? picked : partyOf(game).filter((each) => !game.ruleset.isDown(each)),
    choose,
    trap: findTrap(game, trapId) ?? traps[0],
    chooseTrap,
  };
}
