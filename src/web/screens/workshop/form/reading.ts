import { useDeferredValue, useState } from "react";
import { cardOf, type TrapCard } from "../../../../engine/card.ts";
import { rosterOf, trapFaults } from "../../../../engine/checking/sheet-faults.ts";
import { withDraft } from "../../../../engine/odds/odds.ts";
import { readWith } from "../../../../engine/schema/read.ts";
import type { Fault } from "../../../../engine/schema/tidy.ts";
import { capitalised } from "../../../../engine/schema/words.ts";
import type { Trap } from "../../../../engine/state.ts";
import type { Situation } from "../../../../engine/table.ts";
import type { Values } from "./values.ts";

/** A form with no mistake in it, as a trap. */
export interface Built {
  situation: Situation;
  trap: Trap;
  card: TrapCard;
}

export interface FormReading {
  built: Built | undefined;
  faults: readonly Fault[];
}

export interface Surroundings {
  scene: Situation;
  /** The traps that it may set off. */
  traps: readonly string[];
  /** It is one of the scene's traps, so its squares must suit the map. */
  placed: boolean;
}

export const MISTAKE = "Mend the marked field";

export const builtFrom = ({ situation, trap }: Omit<Built, "card">): Built => ({
  situation,
  trap,
  card: cardOf(situation, trap),
});

/** Checks a form as a scene file is checked. */
export function readForm(values: Values, { scene, traps, placed }: Surroundings): FormReading {
  const { ruleset, state, stage } = scene;
  const reading = readWith(ruleset.schemas.trap, values);
  if (!reading.ok) return { built: undefined, faults: reading.faults };
  const characters = rosterOf(state.characters.map(({ sheet }) => sheet.name));
  const faults = trapFaults(ruleset, reading.value, placed ? stage.terrain : undefined, characters, rosterOf(traps));
  return { built: faults.length > 0 ? undefined : builtFrom(withDraft(scene, reading.value)), faults };
}

/**
 * What the screen shows of a reading. It is drawn after the key that caused it, and holds the last trap that the form
 * made, so that the numbers stay while a word is half typed.
 */
export function useShownReading(
  built: Built | undefined,
  faults: readonly Fault[],
): { last: Built | undefined; faults: readonly Fault[] } {
  const shown = useDeferredValue(built);
  const [last, setLast] = useState(shown);
  if (shown && shown !== last) setLast(shown);
  return { last: shown ?? last, faults: useDeferredValue(faults) };
}

/** A fault names its field as a file does. Beside the field it needs no name. */
export function explanation({ path, message }: Fault): string {
  const field = String(path.findLast((key) => typeof key === "string"));
  const plain = message.replace(new RegExp(`^(an entry of )?${field} `), "this ");
  // What was typed is in the field too.
  return capitalised(plain.replace(/\. Cannot read .* as dice:/, ":"));
}
