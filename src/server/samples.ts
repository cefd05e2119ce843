import { heroesOf } from "../campaign/casting.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Scene } from "../engine/state.ts";
import { readScene } from "../formats/scene.ts";
import type { Store } from "../store/store.ts";
import { createCampaign } from "./campaigns.ts";
import { shippedScenes } from "./shipped.ts";

const castOf = (scene: Scene): string => String(heroesOf(scene).map(({ name }) => name));

/**
 * Once for each data folder: a campaign for each game, with the party of its first example that needs no map. It has
 * only the examples that were made for that party, as another's traps would not be fair to them.
 */
export function addSamples(store: Store, rulesets: readonly Ruleset[]): void {
  if (store.setting("samples") !== undefined) return;
  const examples = Object.values(shippedScenes("examples"))
    .map((text) => readScene(text, rulesets))
    .flatMap((reading) => (reading.ok ? reading.scene : []))
    .sort((one, other) => Number(one.map !== undefined) - Number(other.map !== undefined));
  store.atomically(() => {
    // Home lists the newest first.
    for (const ruleset of rulesets.toReversed()) {
      const first = examples.find((scene) => scene.ruleset === ruleset.id);
      if (!first) continue;
      const scenes = examples.filter((scene) => scene.ruleset === ruleset.id && castOf(scene) === castOf(first));
      createCampaign(store, { ruleset, name: `Sample: ${ruleset.title}`, party: heroesOf(first), scenes });
    }
    store.set("samples", "added");
  });
}
