import * as z from "zod";
import type { SavedTrap } from "../../api/routes.ts";
import { MOST } from "../../campaign/records.ts";
import { accepted, reject } from "../../campaign/rejection.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { isTrapsFile, type LooseTrap, readLooseTrap, readTraps, weightOf, writeTraps } from "../../formats/campaign.ts";
import { type LibraryEntry, readLibrary } from "../../formats/library.ts";
import { MAX_WEIGHT } from "../../formats/limits.ts";
import type { Store } from "../../store/store.ts";
import { newId } from "../secrets.ts";
import { shippedScenes } from "../shipped.ts";
import { sceneIn } from "../travelling.ts";
import { DONE, download, type Handlers, upload } from "./route.ts";

const savedTrap = (store: Store, id: string): SavedTrap =>
  store.traps.all().find((each) => each.id === id) ??
  reject("missing", "That trap is not here. It may have been deleted.");

/** Makes a change, all or nothing, unless it leaves more traps than an import of them takes. */
function changeTraps(store: Store, change: () => void): void {
  store.atomically(() => {
    change();
    const traps = store.traps.all();
    if (traps.length > MOST.savedTraps || weightOf(traps) > MAX_WEIGHT)
      reject("invalid", `Trapwright keeps at most ${MOST.savedTraps} traps of your own, and 50 MB of them.`);
  });
}

function trapsIn(text: string, rulesets: readonly Ruleset[]): LooseTrap[] {
  if (isTrapsFile(text)) return accepted(readTraps(text, rulesets, MOST.savedTraps));
  const { ruleset, scene } = sceneIn(text, rulesets);
  return scene.traps.map((trap) => ({ ruleset: ruleset.id, trap }));
}

const likeness = ({ ruleset, trap }: LooseTrap): string => JSON.stringify([ruleset, trap]);

/** Read when first asked for, so that the server starts sooner. */
const libraries = new WeakMap<readonly Ruleset[], LibraryEntry[]>();

export const trapRoutes = {
  "GET /api/library": ({ rulesets }) => {
    const entries = libraries.get(rulesets) ?? readLibrary(shippedScenes("library"), rulesets).entries;
    libraries.set(rulesets, entries);
    return entries;
  },
  "GET /api/traps": ({ store }) => store.traps.all(),
  "POST /api/traps": [
    z.object({ ruleset: z.string(), trap: z.unknown(), id: z.string().optional() }),
    ({ store, rulesets, body }) => {
      const id = body.id === undefined ? newId() : savedTrap(store, body.id).id;
      const saved = { id, ...accepted(readLooseTrap(rulesets, body)) };
      changeTraps(store, () => store.traps.save(saved));
      return saved;
    },
  ],
  "DELETE /api/traps/:trap": ({ store, params }) => {
    store.traps.markDeleted(savedTrap(store, params.trap).id, Date.now());
    return DONE;
  },
  "POST /api/traps/:trap/restore": ({ store, params }) => {
    changeTraps(store, () => store.traps.markDeleted(params.trap, null));
    return savedTrap(store, params.trap);
  },
  "GET /api/traps/export": ({ store, reply }) => download(reply, "my traps", "json", writeTraps(store.traps.all())),
  "POST /api/traps/import": [
    upload,
    ({ store, rulesets, body }) => {
      const known = new Set(store.traps.all().map(likeness));
      const added = trapsIn(body.text, rulesets)
        .filter((trap) => !known.has(likeness(trap)))
        .map((trap) => ({ id: newId(), ...trap }));
      changeTraps(store, () => {
        for (const trap of added.toReversed()) store.traps.save(trap);
      });
      return added;
    },
  ],
} satisfies Partial<Handlers>;
