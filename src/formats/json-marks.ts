import { MAX_JSON_VALUES } from "./limits.ts";

const QUOTE = 34;
const BACKSLASH = 92;

/** Where the string that opens at `start` closes. A search is many times faster than a walk, and a picture is one string. */
function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); end >= 0; end = json.indexOf('"', end + 1)) {
    let escapes = 0;
    while (json.charCodeAt(end - escapes - 1) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return end;
  }
  return json.length;
}

/** How often any of these characters stands outside the strings of a JSON text. It stops counting once past `most`. */
export function countMarks(json: string, marks: string, most = Number.POSITIVE_INFINITY): number {
  const isMark = new Uint8Array(128);
  for (const mark of marks) isMark[mark.charCodeAt(0)] = 1;
  let found = 0;
  for (let at = 0; at < json.length && found <= most; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) at = endOfString(json, at);
    else if (isMark[code]) found++;
  }
  return found;
}

/** Ask before parsing a large text: values can take thirty times the memory of their text, and parsing cannot be stopped. */
export const hasTooManyValues = (json: string): boolean => countMarks(json, ",[{", MAX_JSON_VALUES) > MAX_JSON_VALUES;
