import { useMemo } from "react";
import { isDisguised } from "../../../engine/fog.ts";
import { findTrap } from "../../../engine/lookup.ts";
import { linksOf, type MapSheet } from "../../../engine/schema/sheets.ts";
import { counted } from "../../../engine/schema/words.ts";
import { doorsOf, type Situation } from "../../../engine/table.ts";
import { widen } from "../../../grid/box-index.ts";
import { type Segment, toSquares } from "../../../grid/geometry.ts";
import { Region } from "../../../grid/region.ts";
import { Terrain } from "../../../grid/terrain.ts";
import type { WallKind } from "../../../grid/walls.ts";
import type { Drawing, DrawnDoor, Ground, Overlay, TileUrl, Token } from "../../board/drawing.ts";
import { gmTiles } from "../../connection/tiles.ts";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import type { TrapShape } from "./board-part.ts";
import { anchorOf, trapOverlays } from "./trap-overlays.ts";

function groundOf(terrain: Terrain): Ground {
  const { width, height, feetPerSquare, floor } = terrain;
  const barriers = terrain.barriersIn(widen(floor.bounds, 1));
  const lines = (wanted: WallKind): Segment[] =>
    barriers
      .filter(({ kind }) => kind === wanted)
      .map(({ from, to }) => ({ from: toSquares(from), to: toSquares(to) }));
  const rock = floor.rockIn(floor.bounds);
  return {
    width,
    height,
    feetPerSquare,
    rock,
    walls: lines("wall"),
    windows: lines("window"),
    objects: lines("object"),
  };
}

function doorsDrawn(situation: Pick<Situation, "state">, terrain: Terrain, shapes: Iterable<TrapShape>): DrawnDoor[] {
  const isOpen = doorsOf(situation);
  const guarded = new Region([...shapes].flatMap((shape) => (shape.live && shape.guardsDoors && shape.trigger) || []));
  return terrain.doors.map((door) => ({
    squares: door.squares,
    segment: door.segment,
    open: isOpen(door),
    locked: door.locked && !isOpen(door),
    secret: isDisguised(situation, door),
    trapped: door.squares.some((square) => guarded.has(square)),
  }));
}

/** A map as it starts, with nobody and nothing on it. */
export function bareDrawing(map: MapSheet): Drawing {
  const terrain = new Terrain(map);
  const doors = terrain.doors.map(({ squares, segment, startsOpen }) => ({ squares, segment, open: startsOpen }));
  return { ground: groundOf(terrain), doors, overlays: [], tokens: [], tileUrl: map.picture && gmTiles(map.picture) };
}

export function useWholeTiles({ stage }: Situation): TileUrl | undefined {
  const picture = stage.setting.map?.picture;
  return useMemo(() => picture && gmTiles(picture), [picture]);
}

interface GmLook {
  /** Ids of characters. */
  selected?: readonly number[];
  /** The id of the trap that stands out. */
  trap?: number | undefined;
  /** Traps and their boxes can be dragged, as the markers `trap:ID` and `box:ID`. */
  movableTraps?: boolean;
}

function overlaysOf(situation: Situation, shapes: ReadonlyMap<number, TrapShape>, look: GmLook): Overlay[] {
  const feetPerSquare = situation.stage.terrain?.feetPerSquare ?? 1;
  return situation.state.traps.flatMap(({ id, sheet }) => {
    const shape = shapes.get(id);
    const from = shape && anchorOf(shape);
    if (!shape || !from) return [];
    const links = linksOf(sheet).flatMap(({ trap, after }): Overlay[] => {
      const next = shapes.get(findTrap(situation, trap)?.id ?? 0);
      const to = next && anchorOf(next);
      return to
        ? [{ shape: "link", from, to, tone: "accent", ...(after > 0 && { text: `${counted(after, "round")} later` }) }]
        : [];
    });
    const style = { name: sheet.name, feetPerSquare, chosen: id === look.trap, id: look.movableTraps ? id : undefined };
    return [...trapOverlays(shape, style), ...links];
  });
}

/** The whole map with every secret on it. It suspends while the game's part loads. */
export function useGmDrawing(situation: Situation, terrain: Terrain, look: GmLook = {}): Drawing {
  const { ruleset, state, stage } = situation;
  const part = useGamePart(ruleset.id, "board");
  const ground = useMemo(() => groundOf(terrain), [terrain]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a step that changes no trap must not repaint the map
  const shapes = useMemo(
    () => new Map(part ? state.traps.map((trap) => [trap.id, part.shapeForGm(situation, trap)]) : []),
    [part, state.traps, stage],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  const doors = useMemo(() => doorsDrawn(situation, terrain, shapes.values()), [state.doors, terrain, shapes]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  const overlays = useMemo(() => overlaysOf(situation, shapes, look), [shapes, look.trap, look.movableTraps]);
  const tokens = state.characters.map(
    (character): Token => ({
      name: character.sheet.name,
      at: character.at,
      size: character.sheet.size,
      flying: character.flying,
      down: ruleset.isDown(character),
      monster: character.sheet.npc,
      selected: look.selected?.includes(character.id) ?? false,
      movable: true,
    }),
  );
  return { ground, doors, overlays, tokens, tileUrl: useWholeTiles(situation) };
}
