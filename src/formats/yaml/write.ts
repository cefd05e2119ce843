import { Document, visit } from "yaml";

/** The longest list or object, measured as JSON, that is put on one line. */
const SHORT = 100;

/** What the library leaves bare, though it would be read back as a merge, or not at all. */
const NEEDS_QUOTES = /^<<$|[\ufffe\uffff]/;

/** Writes plain values as a person would: short things on one line, text of several lines as a block, and no aliases. */
export function writeYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, map, ancestors) {
      map.flow = ancestors.length > 1 && isShort(JSON.stringify(map));
    },
    Seq(_, list) {
      const json = JSON.stringify(list);
      const numbersOnly = /^[[\]\d,.-]*$/.test(json);
      // Characters, traps and steps each get a line, so that one can be added or taken out.
      const named = /^\[\{"(?!from")/.test(json);
      list.flow = numbersOnly || (!named && isShort(json));
    },
    Scalar(_, scalar) {
      if (NEEDS_QUOTES.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: "literal", flowCollectionPadding: false });
}

function isShort(json: string): boolean {
  return json.length <= SHORT && !json.includes("\\n");
}
