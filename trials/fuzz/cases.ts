import { Luck } from "../luck.ts";
import { archives } from "./archives.ts";
import { dice } from "./dice.ts";
import { universalVtt, walls } from "./maps.ts";
import { messages } from "./messages.ts";
import { parties } from "./parties.ts";
import { pictures } from "./pictures.ts";
import { campaigns, sceneTexts, sceneValues } from "./scenes.ts";
import type { Target } from "./target.ts";

/** Each target, with its share of the million inputs. Those that are slow to try get fewer. */
export const TARGETS: Record<string, { inputs: number; start(): Target | Promise<Target> }> = {
  dice: { inputs: 350_000, start: dice },
  walls: { inputs: 200_000, start: walls },
  "universal-vtt": { inputs: 150_000, start: universalVtt },
  pictures: { inputs: 5000, start: pictures },
  archives: { inputs: 20_000, start: archives },
  parties: { inputs: 60_000, start: parties },
  campaigns: { inputs: 40_000, start: campaigns },
  "scene-texts": { inputs: 40_000, start: sceneTexts },
  "scene-values": { inputs: 40_000, start: sceneValues },
  messages: { inputs: 150_000, start: messages },
};

export interface Findings {
  inputs: number;
  accepted: number;
  /** The first case of each kind of fault. */
  faults: string[];
}

/** Tries cases from number `first` on, until they have held `inputs` inputs. `starting` hears of each beforehand. */
export async function tryCases(
  name: string,
  { inputs, first = 0, starting }: { inputs: number; first?: number; starting?(number: number): void },
): Promise<Findings> {
  const target = await TARGETS[name]?.start();
  if (!target) throw new Error(`Choose one of ${Object.keys(TARGETS).join(", ")}.`);
  const each = target.inputs ?? 1;
  const cases = Math.ceil(inputs / each);
  const faults = new Map<string, string>();
  let accepted = 0;
  for (let number = first; number < first + cases; number++) {
    starting?.(number);
    const input = target.make(new Luck(`${name} ${number}`));
    try {
      accepted += await target.take(input);
    } catch (error) {
      const { stack = "", message, input: part = JSON.stringify(input) } = error as Error & { input?: string };
      const kind = message.replace(/\d+|"[^"]*"/g, "").slice(0, 60);
      const shown = cases === 1 ? part : part.slice(0, 300);
      if (!faults.has(kind)) faults.set(kind, `${name} ${number}: ${stack.slice(0, 900)}\n    input: ${shown}`);
    }
  }
  return { inputs: cases * each, accepted, faults: [...faults.values()] };
}
