import { EVENT_ID, type Event, parseEvents, SCALAR_STYLE, YAMLException } from "js-yaml";
import { MAX_NESTING } from "../limits.ts";
import { stop } from "./position.ts";
import { explain } from "./slips.ts";

/** YAML or JSON as the parser's flat list of events. Their offsets are in `text`. */
export interface Parsed {
  readonly text: string;
  readonly events: readonly Event[];
  /** The index of the event that starts the only document's value. */
  readonly root: number;
  /** By the index of an alias, that of the event which it stands for. */
  readonly targets: ReadonlyMap<number, number>;
}

/** People close a long list right under its field's name, where YAML wants the bracket further in. */
const CLOSING_LINE = /^(?= *[\]}][\]} \t]*(?:#.*)?$)/gm;

/** JSON may start further in than it goes on, which the parser does not allow. */
const OPENING_INDENT = /^(\s*\n)?[ \t]+(?=[[{])/;

/** The parser takes a tab before a bracket for indentation. Offsets stay the same, so values keep their own tabs. */
const withoutInnerTabs = (text: string): string => text.replace(/\S.*/g, (line) => line.replaceAll("\t", " "));

/** Below zero for what takes no room, such as a value that is left out. */
export function startOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return event.valueStart - (event.style === SCALAR_STYLE.PLAIN ? 0 : 1);
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
  return event && "start" in event ? event.start : -1;
}

export const isMergeKey = (text: string, key: Event | undefined): boolean =>
  key?.type === EVENT_ID.SCALAR && key.valueEnd - startOf(key) === 2 && text.startsWith("<<", startOf(key));

function eventsIn(text: string): Event[] | YAMLException {
  try {
    // It counts a scalar as a level too.
    return parseEvents(text, { maxDepth: MAX_NESTING + 2 });
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

function indexed(text: string, events: readonly Event[]): Parsed {
  const anchors = new Map<string, number>();
  const targets = new Map<number, number>();
  let root: number | undefined;
  events.forEach((event, index) => {
    // A stray "---" at either end makes a document with nothing in it.
    if (event.type === EVENT_ID.DOCUMENT && startOf(events[index + 1]) >= 0) {
      if (root) stop(text, startOf(events[index + 1]), "A second document starts here. Keep one document to a file.");
      root = index + 1;
    }
    if (!("anchorStart" in event) || event.anchorStart < 0) return;
    const name = text.slice(event.anchorStart, event.anchorEnd);
    const target = anchors.get(name);
    if (event.type !== EVENT_ID.ALIAS) anchors.set(name, index);
    else if (target) targets.set(index, target);
  });
  return { text, events, targets, root: root ?? stop(text, 0, "The file is empty.") };
}

/** Throws SceneError. */
export function parse(written: string): Parsed {
  let text = written;
  let events = eventsIn(text);
  if (events instanceof YAMLException && events.reason === "deficient indentation") {
    text = written.replace(OPENING_INDENT, "$1").replace(CLOSING_LINE, " ");
    events = eventsIn(withoutInnerTabs(text));
  }
  return events instanceof YAMLException ? explain(events, text) : indexed(text, events);
}
