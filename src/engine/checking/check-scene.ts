import type * as z from "zod";
import { LIMITS } from "../limits.ts";
import type { Kinds, Ruleset } from "../ruleset.ts";
import { failed, faultsAmong, type Reading, readWith } from "../schema/read.ts";
import { FORMAT_VERSION } from "../schema/sheets.ts";
import { type Fault, fieldNamed, isRecord, looseField, type Path } from "../schema/tidy.ts";
import { foldName, listed, quoted, sameWord, suggestion } from "../schema/words.ts";
import { terrainOf } from "../stage.ts";
import type { Scene } from "../state.ts";
import { readStep } from "./read-step.ts";
import { characterFaults, mapFaults, rosterOf, trapFaults } from "./sheet-faults.ts";

const FRAME = ["trapwright", "ruleset", "characters", "traps", "script"];

/** Zero if it is anything but a whole number. */
function versionIn(raw: unknown): number {
  const written = looseField(raw, "trapwright");
  const version = typeof written === "string" ? Number(written) : written;
  return typeof version === "number" && Number.isSafeInteger(version) ? version : 0;
}

function versionFaults(raw: unknown): Fault[] {
  const version = versionIn(raw);
  if (version === FORMAT_VERSION) return [];
  const message =
    looseField(raw, "trapwright") === undefined
      ? `trapwright is missing: a scene starts with the line "trapwright: ${FORMAT_VERSION}".`
      : version > FORMAT_VERSION
        ? `This scene is in format ${version}, and this Trapwright reads format ${FORMAT_VERSION}. Update Trapwright to open it.`
        : `trapwright must be ${FORMAT_VERSION}, the version of the scene format.`;
  return [{ path: ["trapwright"], message }];
}

/** Finds which of the rulesets a scene that is not yet checked is for. */
export function rulesetFor<Found extends Pick<Ruleset, "id">>(
  rulesets: readonly Found[],
  raw: unknown,
): Reading<Found> {
  if (!isRecord(raw))
    return failed([], `This is not a scene: it must have fields such as "trapwright: ${FORMAT_VERSION}".`);
  const ids = rulesets.map((ruleset) => ruleset.id);
  const id = looseField(raw, "ruleset");
  const found = typeof id === "string" ? rulesets.find((ruleset) => sameWord(ruleset.id, id)) : undefined;
  if (found) return { ok: true, value: found };
  const message =
    typeof id === "string"
      ? `ruleset cannot be ${quoted(id)}.${suggestion(id, ids)}`
      : `ruleset is missing. Use ${listed(ids, "or")}.`;
  return { ok: false, faults: [...versionFaults(raw), { path: ["ruleset"], message }] };
}

function listIn(raw: unknown, field: string, most: number, faults: Fault[]): unknown[] {
  const list = looseField(raw, field) ?? [];
  if (Array.isArray(list) && list.length <= most) return list;
  const message = Array.isArray(list)
    ? `A scene can have at most ${most.toLocaleString("en")} ${field}, and this one has ${list.length}.`
    : `${field} must be a list, with a "-" before each entry.`;
  faults.push({ path: [field], message });
  return [];
}

function nameIn(raw: unknown): string | undefined {
  const name = looseField(raw, "name");
  return typeof name === "string" || typeof name === "number" ? String(name) : undefined;
}

const within = (path: Path, subject: string, faults: readonly Fault[]): Fault[] =>
  faults.map((fault) => ({ path: [...path, ...fault.path], message: `${subject}: ${fault.message}` }));

/** Reads each piece alone, so that a fault in one hides none in another. */
function readPieces<Sheet>(
  field: string,
  kind: string,
  list: readonly unknown[],
  schema: z.ZodType<Sheet>,
  check: (sheet: Sheet) => Fault[],
): { sheets: Sheet[]; faults: Fault[] } {
  const sheets: Sheet[] = [];
  const taken = new Set<string>();
  const faults = faultsAmong(list, (raw, index) => {
    const name = nameIn(raw);
    const reading = readWith(schema, raw);
    if (reading.ok) sheets.push(reading.value);
    const found = reading.ok ? check(reading.value) : reading.faults;
    if (name !== undefined && taken.has(foldName(name))) {
      found.push({ path: ["name"], message: `another ${kind.toLowerCase()} has this name, whatever its letter case.` });
    }
    if (name !== undefined) taken.add(foldName(name));
    return within([field, index], `${kind} ${name === undefined ? index + 1 : quoted(name)}`, found);
  });
  return { sheets, faults };
}

function settingIn(raw: Record<string, unknown>, shape: z.core.$ZodShape, faults: Fault[]): object {
  const entries = Object.entries(raw);
  for (const [key] of entries) {
    if (faults.length >= LIMITS.faults) break;
    const isFrame = FRAME.some((field) => sameWord(field, key));
    if (isFrame && entries.find(([other]) => sameWord(other, key))?.[0] !== key) {
      faults.push({ path: [key], message: `${key} is given twice.` });
    } else if (!isFrame && key !== "$schema" && fieldNamed(shape, key) === undefined) {
      faults.push({
        path: [key],
        message: `${quoted(key)} is not a known field.${suggestion(key, [...FRAME, ...Object.keys(shape)])}`,
      });
    }
  }
  return Object.fromEntries(entries.filter(([key]) => fieldNamed(shape, key) !== undefined));
}

/** The one place where something unchecked becomes a legal scene. It reports every fault that it can find, within a limit. */
export function checkScene<K extends Kinds>(ruleset: Ruleset<K>, raw: unknown): Reading<Scene<K>> {
  const chosen = rulesetFor([ruleset], raw);
  if (!chosen.ok || !isRecord(raw)) return { ok: false, faults: chosen.ok ? [] : chosen.faults };
  const faults = versionFaults(raw);
  // A later format's fields would only bury the one fault that matters.
  if (versionIn(raw) > FORMAT_VERSION) return { ok: false, faults };

  const { schemas } = ruleset;
  const setting = readWith(schemas.setting, settingIn(raw, schemas.setting.shape, faults));
  const map = setting.ok ? setting.value.map : undefined;
  const settingFaults = setting.ok ? (map ? mapFaults(map) : []) : setting.faults;
  const terrain = settingFaults.length === 0 ? terrainOf(map) : undefined;

  const rawCharacters = listIn(raw, "characters", LIMITS.characters, faults);
  const rawTraps = listIn(raw, "traps", LIMITS.traps, faults);
  const rawSteps = listIn(raw, "script", Number.POSITIVE_INFINITY, faults);
  const characterNames = rosterOf(rawCharacters.flatMap((each) => nameIn(each) ?? []));
  const trapNames = rosterOf(rawTraps.flatMap((each) => nameIn(each) ?? []));
  const characters = readPieces("characters", "Character", rawCharacters, schemas.character, (sheet) =>
    characterFaults(ruleset, sheet, terrain),
  );
  const traps = readPieces("traps", "Trap", rawTraps, schemas.trap, (sheet) =>
    trapFaults(ruleset, sheet, terrain, characterNames, trapNames),
  );

  const script: Scene["script"] = [];
  // After an edit, whether there is a map is known only in play.
  let edited = false;
  const stepFaults = faultsAmong(rawSteps, (each, index) => {
    const reading = readStep(ruleset, each, edited ? undefined : looseField(raw, "map") !== undefined);
    if (!reading.ok) return within(["script", index], `Step ${index + 1}`, reading.faults);
    const { step } = reading.value;
    script.push(step);
    edited ||= step.do === "edit";
    return [];
  });

  const all = [faults, settingFaults, characters.faults, traps.faults, stepFaults].flat();
  if (!setting.ok || all.length > 0) return { ok: false, faults: all };
  const frame = { trapwright: FORMAT_VERSION, ruleset: ruleset.id };
  return {
    ok: true,
    value: { ...frame, ...setting.value, characters: characters.sheets, traps: traps.sheets, script },
  };
}
