import {
  boolCoreTag,
  EVENT_ID,
  floatCoreTag,
  intCoreTag,
  type MappingEvent,
  NOT_RESOLVED,
  nullCoreTag,
  type ScalarEvent,
  type SequenceEvent,
} from "js-yaml";
import { stop } from "./position.ts";

const NOT_STRINGS = new Map(
  Object.entries({ "!!int": intCoreTag, "!!float": floatCoreTag, "!!bool": boolCoreTag, "!!null": nullCoreTag }),
);

const TRIED_IN_TURN = [...NOT_STRINGS.values()];

const OTHER_TAGS = new Map(
  Object.entries({ "!!str": EVENT_ID.SCALAR, "!!seq": EVENT_ID.SEQUENCE, "!!map": EVENT_ID.MAPPING }),
);

type Tagged = ScalarEvent | SequenceEvent | MappingEvent;

const tagOf = (text: string, { tagStart, tagEnd }: Tagged): string => text.slice(tagStart, tagEnd);

const stopUnsuited = (text: string, event: Tagged): never =>
  stop(text, event.tagStart, `This value does not suit its tag, ${tagOf(text, event)}.`);

/** Only the tags of YAML's core schema are known. */
export function checkTag(text: string, event: Tagged): void {
  const tag = tagOf(text, event);
  const type = NOT_STRINGS.has(tag) ? EVENT_ID.SCALAR : OTHER_TAGS.get(tag);
  if (type === undefined) stop(text, event.tagStart, 'Unknown tag. Put text that starts with "!" in quotes.');
  if (type !== event.type) stopUnsuited(text, event);
}

export function taggedValue(text: string, event: ScalarEvent, source: string): unknown {
  const kind = NOT_STRINGS.get(tagOf(text, event));
  const value = kind ? kind.resolve(source, true, kind.tagName) : source;
  return value === NOT_RESOLVED ? stopUnsuited(text, event) : value;
}

/** For a value with no tag and no quotes. */
export function plainValue(source: string): unknown {
  for (const { resolve, tagName } of TRIED_IN_TURN) {
    const value = resolve(source, false, tagName);
    if (value !== NOT_RESOLVED) return value;
  }
  return source;
}
