import fc from "fast-check";
import { expect, test } from "vitest";
import { patched } from "../../src/engine/patches.ts";
import { stageOf } from "../../src/engine/stage.ts";
import { Game, loadScene } from "../../src/index.ts";
import { cellar, chute } from "../host/sitting.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const trap = (name, x) => ({ ...chute, name, trigger: { ...chute.trigger, cells: [[x, 9]] } });

function large() {
  const { ruleset, scene } = loadScene({
    trapwright: 1,
    ...cellar(),
    map: {
      grid: times(100, () => `${".".repeat(100)}\n`).join(""),
      walls: times(300, (y) => `wall 20,${y / 4} 30,${y / 4}\n`).join(""),
    },
    traps: times(40, (x) => ({ ...trap(`T${x}`, x), ...(x === 30 && JSON.parse('{"then":["T1"]}')) })),
  });
  return Game.start(ruleset, scene);
}

test.each([
  { do: "edit", rock: [[50, 50]] },
  { do: "edit", addWalls: "door 22,10 23,10" },
  { do: "edit", trap: "T1", remove: true },
  { do: "edit", scene: { name: "The vault" } },
  { do: "fog", sight: 5 },
])("the record of an edit is as small as the edit: %j", (step) => {
  const { patches, inverse } = large().play(step).record;
  expect(JSON.stringify([patches, inverse]).length).toBeLessThan(1200);
});

test("stored patches of any edits lead to the same state and back, with the stage that it would have afresh", () => {
  const place = fc.nat(39);
  const edit = fc.oneof(
    fc.tuple(place, place).map((at) => ({ do: "edit", rock: [{ from: at, to: [20, 20] }] })),
    place.map((y) => ({ do: "edit", removeWalls: `wall 22,${y} 24,${y}`, addWalls: `wall 1,${y} 2,${y}` })),
    place.map((x) => ({ do: "edit", trap: `T${x}`, remove: true })),
    place.map((x) => ({ do: "edit", addTraps: [trap(`A${x}`, x), trap(`B${x}`, x)] })),
    place.map((x) => ({ do: "edit", trap: `T${x}`, replace: trap(`R${x}`, 60) })),
    place.map((x) => ({ do: "edit", scene: { rules: { noticeRange: (x % 9) + 1 } } })),
    fc.constantFrom(
      { do: "edit", map: null },
      { do: "edit", map: { width: 20, height: 20 } },
      { do: "undo" },
      { do: "redo" },
    ),
  );
  const holds = (steps) => {
    const game = large();
    for (const step of steps) {
      const before = game.state;
      const { record } = game.play(step);
      if (!record) continue;
      const { patches, inverse } = JSON.parse(JSON.stringify(record));
      expect(patched(before, patches)).toEqual(game.state);
      expect(patched(game.state, inverse)).toEqual(before);
      const essence = ({ layouts, traps }) => [[...layouts].map(([id, { reach }]) => [id, reach]), [...traps]];
      expect(essence(game.stage)).toEqual(essence(stageOf(game.ruleset, game.state)));
    }
  };
  fc.assert(fc.property(fc.array(edit, { minLength: 4, maxLength: 8 }), holds), { seed: 5, numRuns: 25 });
});
