import { EVENT_ID, getScalarValue } from "js-yaml";
import { foldWord } from "../../engine/schema/words.ts";
import { isMergeKey, type Parsed, startOf } from "./events.ts";

/** Where an item or a field is written, which for a field is at its name, and the index of its value's event. */
interface Place {
  readonly offset: number;
  readonly index: number;
}

/** Makes a function from a path in a sound text's value to the offset of the nearest thing that the text really holds. */
export function offsetFinder(parsed: Parsed): (path: readonly PropertyKey[]) => number {
  const { text, events, targets } = parsed;
  const followed = (index: number): number => targets.get(index) ?? index;
  const known = new Map<number, Map<string, Place>>();

  /** The indexes of what a list or an object holds directly. In an object, names and values take turns. */
  function childrenOf(index: number): number[] {
    const children: number[] = [];
    for (let at = index + 1, depth = 0; depth >= 0; at++) {
      const type = events[at]?.type ?? EVENT_ID.POP;
      if (type === EVENT_ID.POP) depth--;
      else if (depth === 0) children.push(at);
      if (type === EVENT_ID.SEQUENCE || type === EVENT_ID.MAPPING) depth++;
    }
    return children;
  }

  /** An object's own fields, then those that it merges, which is the order in which they win. */
  function fieldsOf(index: number): [name: string, place: Place][] {
    const children = childrenOf(index);
    if (events[index]?.type === EVENT_ID.SEQUENCE) return children.map(followed).flatMap(fieldsOf);
    const own: [string, Place][] = [];
    const merged: number[] = [];
    for (let at = 0; at < children.length; at += 2) {
      const [key = 0, value = 0] = children.slice(at, at + 2);
      const name = events[followed(key)];
      if (isMergeKey(text, events[key])) merged.push(followed(value));
      else if (name?.type === EVENT_ID.SCALAR)
        own.push([getScalarValue(text, name), { offset: startOf(events[key]), index: value }]);
    }
    return [...own, ...merged.flatMap(fieldsOf)];
  }

  /** By index or by name. A name is also there as it is folded. */
  function placesIn(index: number): Map<string, Place> {
    const type = events[index]?.type;
    if (type === EVENT_ID.SEQUENCE)
      return new Map(childrenOf(index).map((item, at) => [String(at), { offset: startOf(events[item]), index: item }]));
    const fields = type === EVENT_ID.MAPPING ? fieldsOf(index).reverse() : [];
    return new Map([...fields.map(([name, place]): [string, Place] => [foldWord(name), place]), ...fields]);
  }

  return (path) => {
    let place: Place = { offset: startOf(events[parsed.root]), index: parsed.root };
    for (const part of path.map(String)) {
      const index = followed(place.index);
      const places = known.get(index) ?? placesIn(index);
      known.set(index, places);
      const next = places.get(part) ?? places.get(foldWord(part));
      if (!next || next.offset < 0) break;
      place = next;
    }
    return place.offset;
  };
}
