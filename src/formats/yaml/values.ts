import { type AliasEvent, EVENT_ID, type Event, getScalarValue, SCALAR_STYLE, type ScalarEvent } from "js-yaml";
import { LIMITS } from "../../engine/limits.ts";
import { isRecord } from "../../engine/schema/tidy.ts";
import { SceneError } from "../fault.ts";
import {
  MAX_EXPANDED_CHARACTERS,
  MAX_NESTING,
  MAX_VALUES,
  TOO_DEEP,
  TOO_MANY_VALUES,
  TOO_MUCH_TEXT,
} from "../limits.ts";
import { isMergeKey, type Parsed, startOf } from "./events.ts";
import { positionsIn, stop } from "./position.ts";
import { checkTag, plainValue, taggedValue } from "./tags.ts";

/** Says whether it was not there already. */
function addField(fields: Record<string, unknown>, name: string, value: unknown): boolean {
  if (Object.hasOwn(fields, name)) return false;
  // Assigning this one would change the object's prototype.
  if (name === "__proto__") Object.defineProperty(fields, name, { value, enumerable: true, writable: true });
  else fields[name] = value;
  return true;
}

/**
 * Turns events into plain values. Unlike the library's own loader, it keeps names as they were written (`007`), and
 * gives each use of an alias a copy of its own, which counts against the limits.
 */
class ValueReader {
  readonly #text: string;
  readonly #parsed: Parsed;
  readonly #flaws: [offset: number, message: string][] = [];
  /** The anchored events that are being read. */
  readonly #open = new Set<number>();
  #next = 0;
  /** Where reading has got to in the text. It stands still while an alias is expanded. */
  #offset = 0;
  #expanding = false;
  #values = 0;
  #characters = 0;

  constructor(parsed: Parsed) {
    this.#text = parsed.text;
    this.#parsed = parsed;
  }

  document(): unknown {
    this.#next = this.#parsed.root;
    const value = this.#value(0);
    if (this.#flaws.length === 0) return value;
    const positionOf = positionsIn(this.#text);
    throw new SceneError(this.#flaws.map(([offset, message]) => ({ ...positionOf(offset), message })));
  }

  /** A field's name is read `asName`, so that it stays text. */
  #value(depth: number, asName = false): unknown {
    const index = this.#next++;
    const event = this.#parsed.events[index];
    if (!event || !("anchorStart" in event)) return null;
    if (!this.#expanding) this.#offset = Math.max(this.#offset, startOf(event));
    if (event.type === EVENT_ID.ALIAS) return this.#expand(event, index, depth, asName);
    if (event.tagStart >= 0) checkTag(this.#text, event);
    if (++this.#values > MAX_VALUES) this.#pastLimit(TOO_MANY_VALUES);
    const anchored = event.anchorStart >= 0;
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
    if (asName) return source;
    if (event.tagStart >= 0) return taggedValue(this.#text, event, source);
    return event.style === SCALAR_STYLE.PLAIN ? plainValue(source) : source;
  }

  #expand(alias: AliasEvent, index: number, depth: number, asName: boolean): unknown {
    const name = this.#text.slice(alias.anchorStart, alias.anchorEnd);
    const target = this.#parsed.targets.get(index);
    const fail = (cause: string): never => stop(this.#text, startOf(alias), `The alias *${name} ${cause}`);
    if (target === undefined) return fail(`has no &${name} before it. Put text that starts with "*" in quotes.`);
    if (this.#open.has(target)) fail("is inside what it stands for, and would never end.");
    const wasExpanding = this.#expanding;
    [this.#next, this.#expanding] = [target, true];
    const value = this.#value(depth, asName);
    [this.#next, this.#expanding] = [index + 1, wasExpanding];
    return value;
  }

  /** The first event of the next item or field. At the end of them it steps out, and gives nothing. */
  #another(): Event | undefined {
    const event = this.#parsed.events[this.#next];
    if (event?.type !== EVENT_ID.POP) return event;
    this.#next++;
    return undefined;
  }

  #items(depth: number): unknown[] {
    const items: unknown[] = [];
    while (this.#another()) items.push(this.#value(depth));
    return items;
  }

  #fields(depth: number): Record<string, unknown> {
    const fields: Record<string, unknown> = {};
    const merged: unknown[] = [];
    for (let key = this.#another(); key; key = this.#another()) {
      const name = this.#value(depth, true);
      const value = this.#value(depth);
      if (typeof name !== "string") this.#flaw(key, "A field's name must be plain text, not a list or an object.");
      else if (isMergeKey(this.#text, key)) {
        merged.push(value);
        if (![value].flat().every(isRecord)) this.#flaw(key, '"<<" merges an object, or a list of objects.');
      } else if (!addField(fields, name, value)) this.#flaw(key, `Duplicate key: "${name}" is given twice.`);
    }
    if (merged.length === 0) return fields;
    for (const source of merged.flat().filter(isRecord))
      for (const [name, value] of Object.entries(source)) addField(fields, name, value);
    return fields;
  }

  #flaw(key: Event, message: string): void {
    const offset = startOf(key) < 0 ? this.#offset : startOf(key);
    if (!this.#expanding && this.#flaws.length < LIMITS.faults) this.#flaws.push([offset, message]);
  }

  #pastLimit(message: string): never {
    stop(this.#text, this.#offset, this.#expanding ? `${message}, with its aliases expanded.` : `${message}.`);
  }
}

/** Throws SceneError. */
export const readValue = (parsed: Parsed): unknown => new ValueReader(parsed).document();
