import * as z from "zod";
import { checkScene, rulesetFor } from "../engine/checking/check-scene.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { name } from "../engine/schema/fields.ts";
import { failed, faultsAmong, type Reading, readWith } from "../engine/schema/read.ts";
import { type CharacterSheet, FORMAT_VERSION, type TrapSheet } from "../engine/schema/sheets.ts";
import { isRecord } from "../engine/schema/tidy.ts";
import type { Scene } from "../engine/state.ts";
import { countMarks, hasTooManyValues } from "./json-marks.ts";

/** A campaign as its file holds it. Each scene has the party in it, as a scene file would. */
export interface CampaignFile {
  ruleset: Ruleset;
  name: string;
  party: readonly CharacterSheet[];
  scenes: readonly Scene[];
}

export interface LooseTrap {
  ruleset: string;
  trap: TrapSheet;
}

const VERSION = 1;
const CAMPAIGN = "trapwrightCampaign";
const TRAPS = "trapwrightTraps";

const campaignSchema = z.object({ ruleset: name, name, party: z.array(z.unknown()), scenes: z.array(z.unknown()) });
const trapsSchema = z.object({ traps: z.array(z.object({ ruleset: name, trap: z.unknown() })) });

const written = (marker: string, fields: object): string =>
  `${JSON.stringify({ [marker]: VERSION, ...fields }, null, 1)}\n`;

/** More than its line and indentation take, and enough that MAX_WEIGHT holds fewer than MAX_JSON_VALUES. */
const BYTES_FOR_A_VALUE = 32;

/** At least the bytes that this takes in a file, once the file's text is itself quoted in a request. */
export function weightOf(value: unknown): number {
  const json = JSON.stringify(value);
  return new TextEncoder().encode(JSON.stringify(json)).length + BYTES_FOR_A_VALUE * countMarks(json, ",[{");
}

/** Without the heroes, whom a file takes from the party. */
export const sceneWeight = (scene: Scene): number =>
  weightOf({ ...scene, characters: scene.characters.filter(({ npc }) => npc) });

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

function opened<Value>(text: string, marker: string, kind: string, schema: z.ZodType<Value>): Reading<Value> {
  if (hasTooManyValues(text)) return failed([], `This ${kind} holds more than the limit of 2,000,000 values.`);
  const raw = parsed(text);
  if (raw === undefined && text.includes(marker)) return failed([], `This ${kind} is damaged or cut short.`);
  if (!isRecord(raw) || typeof raw[marker] !== "number") return failed([], `This is not a Trapwright ${kind}.`);
  const { [marker]: version, ...fields } = raw;
  if (version === VERSION) return readWith(schema, fields);
  return failed(
    [],
    `This ${kind} is in format ${version}, and this Trapwright reads format ${VERSION}. Update Trapwright to open it.`,
  );
}

/** Every value, or the faults of all that have any, each with its subject. */
function all<Raw, Value>(
  items: readonly Raw[],
  read: (item: Raw) => Reading<Value>,
  field: string,
  subject: string,
): Reading<Value[]> {
  const values: Value[] = [];
  const faults = faultsAmong(items, (item, index) => {
    const reading = read(item);
    if (reading.ok) values.push(reading.value);
    return (reading.ok ? [] : reading.faults).map(({ path, message }) => ({
      path: [field, index, ...path],
      message: `${subject} ${index + 1}: ${message}`,
    }));
  });
  return faults.length > 0 ? { ok: false, faults } : { ok: true, value: values };
}

export const writeCampaign = ({ ruleset, name, party, scenes }: CampaignFile): string =>
  written(CAMPAIGN, { ruleset: ruleset.id, name, party, scenes });

export function readCampaign(text: string, rulesets: readonly Ruleset[], mostScenes: number): Reading<CampaignFile> {
  const file = opened(text, CAMPAIGN, "campaign file", campaignSchema);
  if (!file.ok) return file;
  if (file.value.scenes.length > mostScenes)
    return failed(["scenes"], `A campaign can have at most ${mostScenes} scenes.`);
  const frame = { trapwright: FORMAT_VERSION, ruleset: file.value.ruleset };
  const found = rulesetFor(rulesets, frame);
  if (!found.ok) return found;
  const ruleset = found.value;
  const party = checkScene(ruleset, { ...frame, characters: file.value.party });
  if (!party.ok) return party;
  const scenes = all(file.value.scenes, (scene) => checkScene(ruleset, scene), "scenes", "Scene");
  if (!scenes.ok) return scenes;
  return { ok: true, value: { ruleset, name: file.value.name, party: party.value.characters, scenes: scenes.value } };
}

/** A trap that belongs to no scene, so that nothing is checked against a map or other pieces. */
export function readLooseTrap(
  rulesets: readonly Ruleset[],
  raw: { ruleset: string; trap?: unknown },
): Reading<LooseTrap> {
  const ruleset = rulesetFor(rulesets, { trapwright: FORMAT_VERSION, ruleset: raw.ruleset });
  if (!ruleset.ok) return ruleset;
  const sheet = readWith(ruleset.value.schemas.trap, raw.trap);
  if (!sheet.ok) return sheet;
  const faults = ruleset.value.trapFaults(sheet.value, undefined);
  return faults.length > 0
    ? { ok: false, faults }
    : { ok: true, value: { ruleset: ruleset.value.id, trap: sheet.value } };
}

export const writeTraps = (traps: readonly LooseTrap[]): string =>
  written(TRAPS, { traps: traps.map(({ ruleset, trap }) => ({ ruleset, trap })) });

export const isCampaignFile = (text: string): boolean => text.slice(0, 100).includes(`"${CAMPAIGN}"`);

export const isTrapsFile = (text: string): boolean => text.includes(`"${TRAPS}"`);

export function readTraps(text: string, rulesets: readonly Ruleset[], most: number): Reading<LooseTrap[]> {
  const file = opened(text, TRAPS, "file of traps", trapsSchema);
  if (!file.ok) return file;
  if (file.value.traps.length > most) return failed(["traps"], `A file can hold at most ${most} traps.`);
  return all(file.value.traps, (each) => readLooseTrap(rulesets, each), "traps", "Trap");
}
