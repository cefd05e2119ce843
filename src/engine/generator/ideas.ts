import type { TrapSheet } from "../schema/sheets.ts";

/** The words for what sets a trap off. They must suit any effect. */
export interface TriggerText {
  noun: string;
  clue: string;
  /** The first thing that is read aloud. */
  cue: string;
  hint: string;
}

/** The words for what a trap does. They must suit any trigger. */
export interface EffectText {
  adjective: string;
  subjects: readonly string[];
  clue: string;
  description: string;
  hint: string;
}

/** A trap whose numbers are not yet fitted, with what it is filtered and told apart by. */
export interface Idea<Sheet extends TrapSheet = TrapSheet> {
  sheet: Sheet;
  trigger: string;
  type: string;
  parts: { trigger: TriggerText; effect: EffectText };
  /** It fits the request but is a second choice, such as one from another genre. */
  unusual: boolean;
}

/** What every generated trap's sheet starts from. */
export function sheetFrom(trigger: TriggerText, effect: EffectText, genres: readonly string[]): TrapSheet {
  return {
    name: `${effect.adjective} ${trigger.noun}`,
    seen: `${trigger.clue} ${effect.clue}`,
    description: `${trigger.cue} ${effect.description}`,
    notes: `${trigger.hint} ${effect.hint}`,
    themes: [...genres, ...effect.subjects],
    planned: false,
    stops: true,
    ignores: [],
    // biome-ignore lint/suspicious/noThenProperty: the scene format names it so, and it is never a function
    then: [],
    knownTo: [],
  };
}
