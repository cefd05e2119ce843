import fc from "fast-check";
import { expect, test } from "vitest";
import { partyColors } from "../../../src/web/ui/name-color.ts";

test("up to eleven in a party each have a colour of their own, in whatever order a screen lists them", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string(), { maxLength: 11, size: "max" }), (names) => {
      const colors = partyColors(names);
      expect(new Set(colors.values()).size).toBe(names.length);
      expect(partyColors(names.toReversed())).toEqual(colors);
    }),
    { seed: 7 },
  );
});
