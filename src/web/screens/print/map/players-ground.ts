import { isDisguised } from "../../../../engine/fog.ts";
import { floorAround } from "../../../../engine/places.ts";
import { partyOf, type Situation } from "../../../../engine/table.ts";
import { squaresIn } from "../../../../grid/bounds.ts";
import { cellsOf } from "../../../../grid/region.ts";
import type { Square } from "../../../../grid/square.ts";
import { setHas, setOf } from "../../../../grid/square-set.ts";
import type { IsOpen, Terrain } from "../../../../grid/terrain.ts";
import { wholeBoard } from "../../../../host/board-feed.ts";
import { type SeatBoard, updatedBoard } from "../../../../host/seat-board.ts";

function walkable(terrain: Terrain, starts: readonly Square[], isOpen: IsOpen): Set<string> {
  const reached = new Set<string>();
  for (const start of starts) {
    if (!reached.has(String(start)))
      for (const square of floorAround(terrain, start, isOpen)) reached.add(String(square));
  }
  return reached;
}

/** All but the floor that only a secret door leads to. Rock is left out too, as in play, or the doorway would be a gap in it. */
function squaresShown(situation: Situation, terrain: Terrain): Square[] {
  const all = [...squaresIn(terrain.floor.bounds)];
  if (!terrain.doors.some((door) => isDisguised(situation, door))) return all;
  const starts = partyOf(situation).map(({ at }) => at);
  const anyhow = walkable(terrain, starts, () => true);
  const openly = walkable(terrain, starts, (door) => !isDisguised(situation, door));
  return all.filter((square) => !terrain.isRock(square) && (openly.has(String(square)) || !anyhow.has(String(square))));
}

/**
 * The map as the Display would be sent it, had the party been everywhere that no secret door hides. What they have not
 * seen is rock, unless there is a picture to blank.
 */
export function playersGround(situation: Situation, terrain: Terrain): SeatBoard | null {
  const { ruleset, state, stage } = situation;
  const { map } = stage.setting;
  const shown = setOf(squaresShown(situation, terrain));
  const party = partyOf(situation);
  const seen = Object.fromEntries(party.map(({ id }) => [id, shown]));
  const setting = { ...stage.setting, map: map && { ...map, fog: party.length > 0 } };
  const board = updatedBoard(
    null,
    wholeBoard({ ruleset, state: { ...state, seen }, stage: { ...stage, setting } }, "display"),
  );
  if (!board || map?.picture) return board;
  const unseen = [...squaresIn(terrain.floor.bounds)].filter((square) => !setHas(board.seen, square));
  return { ...board, rock: cellsOf([...board.rock, ...unseen]), seen: setOf(squaresIn(terrain.floor.bounds)) };
}
