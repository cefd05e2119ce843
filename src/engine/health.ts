import { refuse } from "./refusal.ts";
import type { CharacterSheet } from "./schema/sheets.ts";
import type { Fault } from "./schema/tidy.ts";
import type { Character } from "./state.ts";

/**
 * For a game whose sheets give the health that a character has `now` and, where it is more, their `full` health. A
 * character in play has the first of these fields too.
 */
export class Health<Now extends string, Full extends string> {
  readonly #now: Now;
  readonly #full: Full;
  readonly #unit: string;

  constructor(now: Now, full: Full, unit: string) {
    this.#now = now;
    this.#full = full;
    this.#unit = unit;
  }

  faults(sheet: Sheet<Now, Full>): Fault[] {
    const now: number = sheet[this.#now];
    const full = this.#fullOf(sheet);
    return now > full
      ? [{ path: [this.#now], message: `${this.#now} must be at most ${this.#full}, ${full}, not ${now}.` }]
      : [];
  }

  /** After a change by the GM: refuses more than their full health, and keeps their sheet legal. */
  reconcile(character: InPlay<Now, Full>): void {
    const { sheet } = character;
    const now: number = character[this.#now];
    // Someone who started down, with no maximum given, has their first points as their full ones.
    if (this.#fullOf(sheet) <= 0 && now > 0) Object.assign(sheet, { [this.#full]: now });
    const full = this.#fullOf(sheet);
    if (now > Math.max(0, full))
      refuse("bad-change", `${sheet.name} cannot have ${now} ${this.#unit} with a maximum of ${full}. Change both.`);
    if (sheet[this.#now] > full) Object.assign(sheet, { [this.#now]: full });
  }

  /** Their sheet, with the wounds that they have now. */
  wounded<Own extends Sheet<Now, Full>>(character: { sheet: Own } & Record<Now, number>): Own {
    const now: number = character[this.#now];
    const full = this.#fullOf(character.sheet);
    return { ...character.sheet, [this.#now]: now, ...(now < full && full > 0 && { [this.#full]: full }) };
  }

  rested<Own extends Sheet<Now, Full>>(sheet: Own): Own {
    return { ...sheet, [this.#now]: this.#fullOf(sheet) };
  }

  #fullOf(sheet: Sheet<Now, Full>): number {
    return sheet[this.#full] ?? sheet[this.#now];
  }
}

type Sheet<Now extends string, Full extends string> = CharacterSheet &
  Record<Now, number> &
  Partial<Record<Full, number | undefined>>;

type InPlay<Now extends string, Full extends string> = Character<Sheet<Now, Full>> & Record<Now, number>;
