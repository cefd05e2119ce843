import { randomBytes } from "node:crypto";
import {
  bandNamed,
  type Generated,
  GenerationError,
  generateTraps,
  retuneTrap,
  type TrapFilters,
} from "../engine/generator/generation.ts";
import { trapNamed } from "../engine/lookup.ts";
import { THREAT_BANDS, threatName } from "../engine/odds/odds.ts";
import { Refusal } from "../engine/refusal.ts";
import { sameName } from "../engine/schema/words.ts";
import type { LoadedScene } from "../formats/scene.ts";
import { situationAtStart } from "../formats/scene-cards.ts";
import { trapFieldsOf, writeScene } from "../formats/write-scene.ts";
import { writeYaml } from "../formats/yaml/write.ts";
import { OddsLimitError } from "../odds/limit.ts";
import { BadInput, type Invocation } from "./context.ts";
import { saveFile } from "./save-file.ts";
import { openScene } from "./scene-file.ts";
import { inert, inertLines, printJson } from "./terminal.ts";

export interface GenerateOptions extends TrapFilters {
  threat: string;
  count?: string;
  seed?: string;
  retune?: string;
  out?: string;
  force?: boolean;
  party?: string;
  json?: boolean;
}

function make(loaded: LoadedScene, options: GenerateOptions, seed: string): Generated {
  const situation = situationAtStart(loaded);
  try {
    const request = { ...options, seed, threat: bandNamed(options.threat), count: Number(options.count ?? 1) };
    if (options.retune === undefined) return generateTraps(situation, request);
    return retuneTrap(situation, trapNamed(situation, options.retune).sheet, request);
  } catch (error) {
    const isInput = error instanceof GenerationError || error instanceof OddsLimitError || error instanceof Refusal;
    throw isInput ? new BadInput(error.message) : error;
  }
}

/** A retuned trap takes the place of the old one, and new ones come last. */
function sceneWith({ ruleset, scene }: LoadedScene, { traps }: Generated): string {
  const sheets = traps.map((trap) => trap.sheet);
  const kept = scene.traps.map((old) => sheets.find((sheet) => sameName(sheet.name, old.name)) ?? old);
  return writeScene({ ruleset, scene: { ...scene, traps: [...new Set([...kept, ...sheets])] } });
}

export async function generate(file: string, options: GenerateOptions, invocation: Invocation): Promise<void> {
  const loaded = await openScene(file, invocation, options.party);
  const seed = options.seed ?? randomBytes(4).toString("hex");
  const made = make(loaded, options, seed);
  if (options.out !== undefined) await saveFile(options.out, sceneWith(loaded, made), options.force);

  const traps = made.traps.map(({ sheet }) => trapFieldsOf(loaded.ruleset, sheet));
  const fits = made.traps.map(({ sheet, threat, inBand }) => ({ name: sheet.name, threat, inBand }));
  if (options.json) {
    const threat = bandNamed(options.threat);
    return printJson(invocation.stdout, {
      threat,
      band: THREAT_BANDS[threat],
      seed,
      traps,
      fits,
      remarks: made.remarks,
    });
  }
  const summary = [
    ...made.remarks,
    ...fits.map(({ name, threat }) => `${name}: ${threatName(threat)}, ${(threat * 100).toFixed(1)}% of full health.`),
    ...(options.out !== undefined && options.party !== undefined && loaded.scene.script.length === 0
      ? ["The saved scene has the spreadsheet's party, and no script."]
      : []),
    `Seed: ${seed}`,
  ].map(inert);
  const text =
    options.out === undefined
      ? `${summary.map((line) => `# ${line}\n`).join("")}${writeYaml({ traps })}`
      : `${summary.join("\n")}\nSaved in ${options.out}.\n`;
  invocation.stdout.write(inertLines(text));
}
