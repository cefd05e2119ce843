import { expect, test } from "vitest";
import { spreadLabels } from "../../../src/web/board/paint/labels.ts";

test("the name of a trap is lifted only where it would hide a neighbour's", () => {
  const labels = [4, 6, 20].map((x) => ({ shape: "label", at: [x, 9], text: "Bone spikes", tone: "danger" }));
  const [first, neighbour, distant] = spreadLabels(labels, 1 / 18).map(({ foot }) => foot[1]);
  expect([first, distant]).toEqual([9, 9]);
  // A plate is 18 pixels high.
  expect(neighbour).toBeLessThanOrEqual(8);
});

test("the delay of a chain stands clear of the names at its ends", () => {
  const names = [4, 6].map((y) => ({ shape: "label", at: [4, y], text: "Bone spikes", tone: "danger" }));
  const chain = { shape: "link", from: [4, 4], to: [4, 6], text: "1 round later", tone: "accent" };
  const [first, second, delay] = spreadLabels([chain, ...names], 1 / 18).map(({ foot }) => foot[1]);
  expect([first, second]).toEqual([4, 6]);
  for (const name of [first, second]) expect(Math.abs(delay - name)).toBeGreaterThanOrEqual(1);
});
