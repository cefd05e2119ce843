import {
  type AliasEvent,
  boolCoreTag,
  EVENT_ID,
  type Event,
  floatCoreTag,
  getScalarValue,
  intCoreTag,
  NOT_RESOLVED,
  nullCoreTag,
  SCALAR_STYLE,
  type ScalarEvent,
} from "js-yaml";
import { LIMITS } from "../engine/limits.ts";
import { isRecord } from "../engine/schema/tidy.ts";
import { foldWord } from "../engine/schema/words.ts";
import { SceneError } from "./fault.ts";
import {
  MAX_EXPANDED_CHARACTERS,
  MAX_NESTING,
  MAX_VALUES,
  TOO_DEEP,
  TOO_MANY_VALUES,
  TOO_MUCH_TEXT,
} from "./limits.ts";
import { positionsIn, stop } from "./position.ts";
import type { Parsed } from "./yaml-events.ts";

/** A value, and where it is written: for a field, at its name. */
export interface Place {
  readonly value: unknown;
  readonly offset: number;
}

/** What each list and object holds, by index or by name. A name is also there as it is folded. */
export type Places = Map<unknown, Map<string, Place>>;

const ORDINARY = { enumerable: true, writable: true, configurable: true };

const NOT_STRINGS = [intCoreTag, floatCoreTag, boolCoreTag, nullCoreTag];

function plainValue(source: string): unknown {
  for (const { resolve, tagName } of NOT_STRINGS) {
    const value = resolve(source, false, tagName);
    if (value !== NOT_RESOLVED) return value;
  }
  return source;
}

/** Below zero for what takes no room, such as a value that is left out. */
function startOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return event.valueStart - (event.style === SCALAR_STYLE.PLAIN ? 0 : 1);
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
  return event && "start" in event ? event.start : -1;
}

/**
 * Turns events into plain values. Unlike the library's own loader, it keeps names as they were written (`007`), can say
 * where each thing stands, and gives each use of an alias a copy of its own, which counts against the limits.
 */
class ValueReader {
  readonly #text: string;
  readonly #events: readonly Event[];
  readonly #places: Places | undefined;
  readonly #flaws: [offset: number, message: string][] = [];
  /** By name, and by the index of an alias: the index of the event that is meant. */
  readonly #targets = new Map<string | number, number>();
  /** The anchored events that are being read. */
  readonly #open = new Set<number>();
  #next = 0;
  /** Where reading has got to in the text. It stands still while an alias is expanded. */
  #offset = 0;
  #expanding = false;
  #values = 0;
  #characters = 0;

  constructor({ text, events }: Parsed, places: Places | undefined) {
    this.#text = text;
    this.#events = events;
    this.#places = places;
  }

  document(): Place {
    let found: Place | undefined;
    for (; this.#next < this.#events.length; this.#next++) {
      const start = startOf(this.#events[++this.#next]);
      // A stray "---" at either end makes a document with nothing in it.
      if (found && start >= 0) stop(this.#text, start, "A second document starts here. Keep one document to a file.");
      const value = this.#value(0);
      if (start >= 0) found = { value, offset: start };
    }
    if (this.#flaws.length === 0) return found ?? stop(this.#text, 0, "The file is empty.");
    const positionOf = positionsIn(this.#text);
    throw new SceneError(this.#flaws.map(([offset, message]) => ({ ...positionOf(offset), message })));
  }

  /** A field's name is read `asName`, so that it stays text. */
  #value(depth: number, asName = false): unknown {
    const index = this.#next++;
    const event = this.#events[index];
    if (!event || !("anchorStart" in event)) return null;
    if (!this.#expanding) this.#offset = Math.max(this.#offset, startOf(event));
    if (event.type === EVENT_ID.ALIAS) return this.#expand(event, index, depth, asName);
    if (event.tagStart >= 0) stop(this.#text, event.tagStart, 'Unknown tag. Put text that starts with "!" in quotes.');
    if (++this.#values > MAX_VALUES) this.#pastLimit(TOO_MANY_VALUES);
    const anchored = event.anchorStart >= 0;
    if (anchored && !this.#expanding) this.#targets.set(this.#text.slice(event.anchorStart, event.anchorEnd), index);
    if (event.type === EVENT_ID.SCALAR) return this.#scalar(event, asName);
    if (depth >= MAX_NESTING) stop(this.#text, this.#offset, TOO_DEEP);
    if (anchored) this.#open.add(index);
    const value = event.type === EVENT_ID.SEQUENCE ? this.#items(depth + 1) : this.#fields(depth + 1);
    if (anchored) this.#open.delete(index);
    return value;
  }

  #scalar(event: ScalarEvent, asName: boolean): unknown {
    this.#characters += event.valueEnd - event.valueStart;
    if (this.#characters > MAX_EXPANDED_CHARACTERS) this.#pastLimit(TOO_MUCH_TEXT);
    const source = getScalarValue(this.#text, event);
    return asName || event.style !== SCALAR_STYLE.PLAIN ? source : plainValue(source);
  }

  #expand(alias: AliasEvent, index: number, depth: number, asName: boolean): unknown {
    const name = this.#text.slice(alias.anchorStart, alias.anchorEnd);
    const target = this.#targets.get(index) ?? this.#targets.get(name);
    const fail = (cause: string): never => stop(this.#text, startOf(alias), `The alias *${name} ${cause}`);
    if (target === undefined) return fail(`has no &${name} before it. Put text that starts with "*" in quotes.`);
    if (this.#open.has(target)) fail("is inside what it stands for, and would never end.");
    this.#targets.set(index, target);
    const wasExpanding = this.#expanding;
    [this.#next, this.#expanding] = [target, true];
    const value = this.#value(depth, asName);
    [this.#next, this.#expanding] = [index + 1, wasExpanding];
    return value;
  }

  /** Where the next item or field starts. At the end of them it steps out, and gives nothing. */
  #another(): number | undefined {
    const event = this.#events[this.#next];
    if (event?.type !== EVENT_ID.POP) return startOf(event) < 0 ? this.#offset : startOf(event);
    this.#next++;
    return undefined;
  }

  #items(depth: number): unknown[] {
    const items: unknown[] = [];
    for (let offset = this.#another(); offset !== undefined; offset = this.#another()) {
      const value = this.#value(depth);
      this.#placesIn(items)?.set(String(items.length), { value, offset });
      items.push(value);
    }
    return items;
  }

  #fields(depth: number): Record<string, unknown> {
    const fields: Record<string, unknown> = {};
    let merged: unknown[] | undefined;
    for (let offset = this.#another(); offset !== undefined; offset = this.#another()) {
      const name = this.#value(depth, true);
      const value = this.#value(depth);
      if (typeof name !== "string") this.#flaw(offset, "A field's name must be plain text, not a list or an object.");
      else if (name === "<<" && this.#text[offset] === "<") {
        merged ??= [];
        merged.push(value);
        if (![value].flat().every(isRecord)) this.#flaw(offset, '"<<" merges an object, or a list of objects.');
      } else if (Object.hasOwn(fields, name)) this.#flaw(offset, `Duplicate key: "${name}" is given twice.`);
      else this.#set(fields, name, value, offset);
    }
    for (const source of merged?.flat().filter(isRecord) ?? []) {
      for (const [name, value] of Object.entries(source)) {
        if (!Object.hasOwn(fields, name)) this.#set(fields, name, value, this.#placesIn(source)?.get(name)?.offset);
      }
    }
    return fields;
  }

  #set(fields: Record<string, unknown>, name: string, value: unknown, offset = 0): void {
    // Assigning would change the object's prototype.
    if (name === "__proto__") Object.defineProperty(fields, name, { value, ...ORDINARY });
    else fields[name] = value;
    const places = this.#placesIn(fields)?.set(name, { value, offset });
    if (places && !places.has(foldWord(name))) places.set(foldWord(name), { value, offset });
  }

  #placesIn(holder: object): Map<string, Place> | undefined {
    return this.#places?.get(holder) ?? this.#places?.set(holder, new Map()).get(holder);
  }

  #flaw(offset: number, message: string): void {
    if (!this.#expanding && this.#flaws.length < LIMITS.faults) this.#flaws.push([offset, message]);
  }

  #pastLimit(message: string): never {
    stop(this.#text, this.#offset, this.#expanding ? `${message}, with its aliases expanded.` : `${message}.`);
  }
}

/** The value of a text's only document. It fills `places`, if given. Throws SceneError. */
export const readValue = (parsed: Parsed, places?: Places): Place => new ValueReader(parsed, places).document();
