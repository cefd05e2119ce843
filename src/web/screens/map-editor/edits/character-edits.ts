import { characterNamed } from "../../../../engine/lookup.ts";
import { freePlace } from "../../../../engine/places.ts";
import type { Character } from "../../../../engine/state.ts";
import { footprintOf, partyOf } from "../../../../engine/table.ts";
import type { Square } from "../../../../grid/square.ts";
import type { Editor, MapEditor } from "../editor.ts";
import type { Edit } from "./edit.ts";

/** In a live scene, where they are now. In a stored one, where they start. */
export function placeCharacter({ game, isLive }: Pick<Editor, "game" | "isLive">, who: string, at: Square): Edit {
  const replace = { ...characterNamed(game, who).sheet, at };
  return { label: `place ${who}`, step: isLive ? { do: "place", who, at } : { do: "edit", who, replace } };
}

/** Puts the rest of the party on the free floor round one of them. */
export function gatherParty(editor: Pick<MapEditor, "game" | "isLive" | "terrain">, host: Character): Edit[] {
  const { game, terrain } = editor;
  const others = partyOf(game).filter(({ id }) => id !== host.id);
  const taken = game.state.characters.filter((who) => !others.includes(who)).map((who) => footprintOf(who));
  return others.flatMap(({ sheet: { name, size } }) => {
    const at = freePlace(terrain, size, taken, host.at);
    if (!at) return [];
    taken.push({ at, size });
    return { ...placeCharacter(editor, name, at), label: "gather the party" };
  });
}
