import type { SavedTrap } from "../../../../api/routes.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import { linksOf } from "../../../../engine/schema/sheets.ts";
import { foldName } from "../../../../engine/schema/words.ts";
import { startState } from "../../../../engine/state.ts";
import { contentsOf, type LibraryEntry } from "../../../../formats/library.ts";
import type { Builder } from "../builder.ts";
import { loosened } from "../draft.ts";
import { withLinks } from "../form/chain-field.tsx";
import { situationOf } from "../use-scene.ts";

export interface ShelfEntry extends LibraryEntry {
  /** For the GM's own: the id of each of its traps. */
  savedAs?: string[];
}

/** Each of the GM's own traps, with those of them that it sets off. Links to any others are dropped. */
export function ownEntries(ruleset: Ruleset, builder: Builder, saved: readonly SavedTrap[]): ShelfEntry[] {
  const own = saved.filter((each) => each.ruleset === ruleset.id);
  const newestByName = new Map(own.toReversed().map((each) => [foldName(each.trap.name), each]));
  const setting = ruleset.schemas.setting.parse({});
  return own.map((first) => {
    const chain = new Map([[foldName(first.trap.name), first]]);
    for (const { trap } of chain.values()) {
      for (const name of linksOf(trap).map((link) => foldName(link.trap))) {
        const next = newestByName.get(name);
        if (next && !chain.has(name)) chain.set(name, next);
      }
    }
    const sheets = [...chain.values()].map(({ trap }) => {
      const links = linksOf(trap).filter((link) => chain.has(foldName(link.trap)));
      return ruleset.schemas.trap.parse(withLinks(loosened(trap, builder), links));
    });
    return {
      id: first.id,
      title: first.trap.name,
      text: "",
      savedAs: [...chain.values()].map(({ id }) => id),
      ...contentsOf(situationOf(ruleset, startState(ruleset, setting, [], sheets))),
    };
  });
}
