import { BoxIndex } from "../grid/box-index.ts";
import { Terrain } from "../grid/terrain.ts";
import type { Kinds, Ruleset } from "./ruleset.ts";
import { sameValue } from "./same-value.ts";
import type { MapSheet } from "./schema/sheets.ts";
import { foldName } from "./schema/words.ts";
import type { Piece, State } from "./state.ts";

/** What is worked out from the setting and the sheets. It stays outside the draft, where reading is cheap. */
export interface Stage<K extends Kinds = Kinds> {
  setting: K["setting"];
  terrain: Terrain | undefined;
  /** By trap id. */
  layouts: ReadonlyMap<number, K["layout"]>;
  /** The sheets that were laid out, in the scene's order. */
  sheets: readonly K["trap"]["sheet"][];
  /** Finds the positions of the traps whose reach a footprint touches. */
  reaches: BoxIndex;
  /** Positions in the state's lists, by folded name and by id. */
  characters: ReadonlyMap<string | number, number>;
  traps: ReadonlyMap<string | number, number>;
}

const terrains = new WeakMap<MapSheet, Terrain>();

export function terrainOf(map: MapSheet | undefined): Terrain | undefined {
  if (!map) return undefined;
  const terrain = terrains.get(map) ?? new Terrain(map);
  terrains.set(map, terrain);
  return terrain;
}

function positions(pieces: readonly Piece<{ name: string }>[]): Map<string | number, number> {
  const found = new Map<string | number, number>();
  for (const [position, piece] of pieces.entries())
    found.set(piece.id, position).set(foldName(piece.sheet.name), position);
  return found;
}

/** All of a setting that a trap's layout or its faults may depend on: everything but what is drawn on the map. */
function frameOf({ setting, terrain }: Pick<Stage, "setting" | "terrain">): object {
  return { ...setting, map: terrain && [terrain.width, terrain.height, terrain.feetPerSquare] };
}

/** With an `earlier` stage of the same game, only the traps that have changed since are laid out again. */
export function stageOf<K extends Kinds>(ruleset: Ruleset<K>, state: State<K>, earlier?: Stage<K>): Stage<K> {
  const { setting, traps } = state;
  const ground = { setting, terrain: terrainOf(setting.map), characters: positions(state.characters) };
  const kept = earlier && sameValue(frameOf(earlier), frameOf(ground)) ? earlier : undefined;
  const keptLayout = ({ id, sheet }: K["trap"]): K["layout"] | undefined =>
    kept?.sheets[kept.traps.get(id) ?? -1] === sheet ? kept.layouts.get(id) : undefined;
  if (kept?.sheets.length === traps.length && traps.every(keptLayout)) return { ...kept, ...ground };
  const layouts = new Map<number, K["layout"]>();
  for (const trap of traps) layouts.set(trap.id, keptLayout(trap) ?? ruleset.layOut(trap.sheet, setting));
  return {
    ...ground,
    layouts,
    sheets: traps.map(({ sheet }) => sheet),
    reaches: new BoxIndex([...layouts.values()].map((layout) => layout.reach)),
    traps: positions(traps),
  };
}
