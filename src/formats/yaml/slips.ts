import type { YAMLException } from "js-yaml";
import { TOO_DEEP } from "../limits.ts";
import { stop } from "./position.ts";

/** What pasting leaves at the start of a line. Each upsets the syntax in ways that the parser's words do not explain. */
const PASTING_SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^ *\t\s*[\w-]/, "This line is indented with a tab. Indent with spaces."],
  [/^[ -]*\u00a0|^[\w -]+:\u00a0/, "This line has a no-break space. Type an ordinary space in its place."],
  [/^```/, "This line is a Markdown fence. Remove it."],
  [/^\s*\/\//, 'A comment cannot start with "//". Remove it, or start it with "#".'],
];

/** The parser's commonest complaints, as a GM can act on them. */
const PLAINER: readonly (readonly [RegExp, string])[] = [
  [/^nesting/, TOO_DEEP],
  [
    /^deficient indentation/,
    "A bracket or a quote before this line is still open. Close it, or indent this line more.",
  ],
  [/^unexpected end/, "A bracket or a quote is never closed."],
  [/^missed comma/, 'A comma is missing here, or a closing bracket. Put text that holds ": " or "," in quotes.'],
  [/non-printable|valid JSON character/, "There is a control character here. Remove it."],
  [/^expected ':'|multiline key/, 'A field here has no ": " after its name.'],
  [
    /^bad indentation|^end of the stream/,
    "This cannot stand here. Line it up with its neighbours, and put text that starts with a symbol in quotes.",
  ],
];

const ENOUGH_OF_A_LINE = 80;

/** Stops at a fault of syntax, with its likely cause. */
export function explain({ reason, mark }: YAMLException, text: string): never {
  const at = Math.min(mark?.position ?? 0, text.trimEnd().length);
  const lineStart = (offset: number): number => text.slice(0, offset).lastIndexOf("\n") + 1;
  // A line with no colon runs on into the next, and the parser notices only there.
  const runsOn = /multiline key|^end of the stream/.test(reason);
  const before = lineStart(text.slice(0, lineStart(at)).trimEnd().length);
  for (const start of runsOn ? [0, before, lineStart(at)] : [lineStart(at)]) {
    const slip = PASTING_SLIPS.find(([pattern]) => pattern.test(text.slice(start, start + ENOUGH_OF_A_LINE)));
    if (slip) stop(text, start, slip[1]);
  }
  if (reason.startsWith("bad indentation") && text[at] === ":")
    stop(
      text,
      at,
      'A field cannot start here. Put text that holds ": " in quotes, or line the field up with the others.',
    );
  const plainer = PLAINER.find(([pattern]) => pattern.test(reason))?.[1];
  stop(text, reason.includes("multiline key") ? before : at, plainer ?? `This is not valid YAML or JSON: ${reason}.`);
}
