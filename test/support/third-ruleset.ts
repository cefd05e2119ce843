import { z } from "zod";
import { die } from "../../src/dice/notation.ts";
import { explainQuiet } from "../../src/engine/asides.ts";
import { linksFrom, settle } from "../../src/engine/chains.ts";
import { offMapFaults } from "../../src/engine/checking/sheet-faults.ts";
import { defineRuleset } from "../../src/engine/define-ruleset.ts";
import { actor, knownTrap } from "../../src/engine/lookup.ts";
import { rolled } from "../../src/engine/narration.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { roll } from "../../src/engine/rolls.ts";
import { count, name, square, whole } from "../../src/engine/schema/fields.ts";
import { characterFields, settingFields, trapFields } from "../../src/engine/schema/sheets.ts";
import { knows, learn } from "../../src/engine/state.ts";
import { defineStep } from "../../src/engine/step.ts";
import { footprintOf, ignores, trapsNear } from "../../src/engine/table.ts";
import { aboutTrap } from "../../src/engine/table-narration.ts";
import { widen } from "../../src/grid/box-index.ts";
import { Region } from "../../src/grid/region.ts";
import { spacesBetween } from "../../src/grid/square.ts";

// Pips, a d6 game. A snare on one square bites for d6 + its cunning. Anyone next to it whose wits reach its cunning
// notices it, and can cut it with d6 + wits against twice its cunning.

const D6 = die(6);

const noticed = aboutTrap(({ who }, trap) => `${who.sheet.name} spots ${trap}.`, "good");
const bit = aboutTrap(({ who, bite }, trap) => rolled(`${who.sheet.name} is bitten by ${trap}`, bite).text, "bad");
const snapped = aboutTrap((_fact, trap) => `Snap goes ${trap}!`, "danger");
const triedToCut = aboutTrap(({ who, trap }, label) => `${who.sheet.name} leaves ${label} ${trap.status}.`);

const spacesTo = (who, { sheet }) => (sheet.at ? spacesBetween(footprintOf(who), sheet.at) : Number.POSITIVE_INFINITY);

function snap(table, trap) {
  trap.status = "sprung";
  trap.fired += 1;
  const caught = table.state.characters.filter((who) => spacesTo(who, trap) === 0);
  for (const who of caught) learn(who, trap);
  table.log?.tell(snapped, { trap });
  for (const who of caught) {
    const bite = roll(table, "bite", trap, D6, [{ label: "cunning", value: trap.sheet.cunning }]);
    who.grit = Math.max(0, who.grit - Math.max(0, bite.total));
    table.log?.tell(bit, { who, trap, bite });
  }
  return linksFrom(table, trap, (linked) => snap(table, linked));
}

function enter(table, who) {
  let halts = false;
  for (const trap of trapsNear(table, footprintOf(who))) {
    if (spacesTo(who, trap) > 0) continue;
    if (trap.status !== "armed" || who.flying || ignores(trap, who)) {
      explainQuiet(table, trap, who, "it cannot catch them");
    } else {
      settle(snap(table, trap));
      halts ||= trap.sheet.stops;
    }
  }
  return halts;
}

function notice(table, who) {
  const spotted = trapsNear(table, footprintOf(who)).filter(
    (trap) =>
      trap.status === "armed" && !knows(who, trap) && spacesTo(who, trap) <= 1 && who.sheet.wits >= trap.sheet.cunning,
  );
  for (const trap of spotted) {
    learn(who, trap);
    table.log?.tell(noticed, { who, trap });
  }
  return spotted.length > 0;
}

const cut = defineStep({
  verb: "cut",
  summary: "Tries to cut a known snare.",
  seat: true,
  fields: () => ({ who: name, trap: name }),
  play(table, step) {
    const who = actor(table, step.who);
    const trap = knownTrap(table, who, step.trap);
    if (trap.status !== "armed") refuse("not-armed", "There is nothing left to cut.");
    const { total } = roll(table, "wits", who, D6, [{ label: "wits", value: who.sheet.wits }]);
    if (total >= 2 * trap.sheet.cunning) trap.status = "cut";
    table.log?.tell(triedToCut, { who, trap });
  },
});

const grit = (_situation, who) => ({ grit: who.grit, summary: `${who.grit} grit` });
const status = (_situation, trap) => ({ summary: trap.status });

export const pips = defineRuleset({
  id: "pips",
  title: "Pips",
  schemas: {
    setting: z.strictObject(settingFields),
    character: z.strictObject({ ...characterFields, grit: count, wits: count.default(0) }),
    trap: z.strictObject({ ...trapFields, cunning: whole(1, 6), at: square.optional() }),
    characterChanges: z.strictObject({ grit: count.optional() }),
    trapChanges: z.strictObject({ status: z.enum(["planned", "armed", "sprung", "cut"]).optional() }),
  },
  rolls: {
    wits: { label: "Wits", owner: "character", roller: "owner" },
    bite: { label: "The snare's bite", owner: "trap", roller: "gm" },
  },
  steps: [cut],
  trapFaults: ({ at }, terrain) => (terrain && at ? offMapFaults(terrain, [at], ["at"]) : []),
  startCharacter: (character) => ({ ...character, grit: character.sheet.grit }),
  layOut: ({ at }) => ({ reach: at && widen(new Region([at]).bounds, 1) }),
  party: {
    starter: { grit: 6 },
    carriedOut: ({ sheet, grit }) => ({ ...sheet, grit }),
    rested: (sheet) => ({ ...sheet, grit: Math.max(sheet.grit, 6) }),
  },
  isDown: (who) => who.grit === 0,
  enter,
  notice,
  spring: (table, trap) => settle(snap(table, trap)),
  card: (_situation, { sheet: { cunning } }) => ({
    kind: "Snare",
    numbers: { cunning, bite: `1d6+${cunning}` },
    stats: [{ label: "Bite", value: `1d6+${cunning}` }],
    entries: [{ label: "To cut", text: `Roll ${2 * cunning} with d6 + wits.` }],
  }),
  gmView: { character: grit, trap: status },
  seatView: { self: grit, companion: grit, trap: status },
});

/** Pip misses the first snare and is bitten for 3 + 4; Wren spots the second and cuts it. */
export const warren = {
  trapwright: 1,
  ruleset: "pips",
  map: { width: 8, height: 3 },
  characters: [
    { name: "Pip", grit: 10, at: [0, 0] },
    { name: "Wren", grit: 8, wits: 2, at: [0, 2] },
  ],
  traps: [
    { name: "Wire loop", cunning: 4, at: [3, 0] },
    { name: "Twine", cunning: 2, at: [5, 2] },
  ],
  script: [
    { do: "move", who: "Pip", path: [[7, 0]], rolls: { bite: 3 } },
    { do: "move", who: "Wren", path: [[7, 2]] },
    { do: "cut", who: "Wren", trap: "Twine", rolls: { wits: 2 } },
  ],
};
