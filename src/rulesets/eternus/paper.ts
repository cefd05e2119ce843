import { type CardEntry, entry } from "../../engine/card.ts";
import type { OddsTable } from "../../engine/odds/odds.ts";
import { tableOf } from "../../engine/odds/odds-text.ts";
import { leastRoll, numberedBoxes, type PaperAids } from "../../engine/paper.ts";
import { signed, sumOf } from "../../engine/rolls.ts";
import { counted } from "../../engine/schema/words.ts";
import { layoutOf, partyOf } from "../../engine/table.ts";
import type { Situation } from "./kinds.ts";
import { featChance } from "./odds/rolls.ts";
import { type Feat, perceptionTerms, resistanceTerms } from "./rules/chances.ts";
import type { Character, Trap } from "./state.ts";
import { MOST_ROUNDS, PAUSE_ROUNDS } from "./terms.ts";

/** E6 to E19 */
function procedureOf(situation: Situation, trap: Trap): CardEntry[] {
  const { numbers, actions } = layoutOf(situation, trap);
  const { pl, percent, type } = trap.sheet;
  const after =
    situation.stage.setting.rules.afterAttack === "spent" ? "is spent" : "rearms once its trigger zone is clear";
  return [
    ...entry(
      "Set",
      trap.status === "planned"
        ? `No roll. It takes training of PL ${pl} and ${percent}%, and ${type} as their own type unless they set any.`
        : undefined,
    ),
    ...entry(
      "Detect",
      "One secret roll each on coming in range. A hint earns another: +25 for the box's place, +10 for the trap's.",
    ),
    ...entry(
      "Each round",
      `All declare a counter and an action, then roll to find the box. While it is active, roll initiative: d20 + speed beats it on ${numbers.initiative + 1}. It stops after ${MOST_ROUNDS} rounds or with nobody up in range, and ${after}.`,
    ),
    ...entry(
      "Its attack",
      `From the round after it goes off: roll d${actions.length} in secret. The right counter is untouched, and has +25 on their next roll to deactivate. Others resist, with +25 if they beat its initiative. Against each who fails, d100${signed(numbers.attack)} that reaches their armor deals ${numbers.damage}.`,
    ),
    ...entry(
      "Disarm",
      `Before it goes off, with the box found. A success pauses it for the next ${PAUSE_ROUNDS} rounds. A failure counts towards the lock.`,
    ),
    ...entry(
      "Deactivate",
      `At the box with the tool, unless it is armed. It ends at ${counted(numbers.successes, "success", "successes")}. At ${counted(numbers.failures, "failure")} it locks against disarming and deactivating.`,
    ),
    ...entry(
      "Strike",
      `At a box that is found, locked or not: d100 + attack against ${numbers.boxArmor}. At 0 strike points the trap ends.`,
    ),
  ];
}

function targetsOf(situation: Situation, trap: Trap): OddsTable {
  const { perceptionTarget, resistanceTarget, attack } = layoutOf(situation, trap).numbers;
  const atMost =
    (feat: Feat) =>
    ({ who }: { who: Character }): string => {
      const chance = Math.round(100 * featChance(feat, who, trap));
      return chance === 0 ? "cannot" : `≤ ${chance}`;
    };
  return tableOf(
    "What the d100 must show, with own type counted",
    partyOf(situation).map((who) => ({ name: who.sheet.name, who })),
    [
      ["Detect", atMost("detect")],
      ["Disarm", atMost("disarm")],
      ["Deactivate", atMost("deactivate")],
      ["Find box", ({ who }) => leastRoll(sumOf(perceptionTerms(who.sheet, trap.sheet)), perceptionTarget)],
      ["Resist", ({ who }) => leastRoll(sumOf(resistanceTerms(who.sheet, trap.sheet, false)), resistanceTarget)],
      ["Trap hits on", ({ who }) => leastRoll(attack, who.sheet.armor)],
      ["Speed", ({ who }) => signed(who.sheet.speed)],
    ],
  );
}

export function paper(situation: Situation, trap: Trap): PaperAids {
  const { numbers, actions } = layoutOf(situation, trap);
  return {
    omitted: ["Actions"],
    lookups: [
      {
        title: "Actions",
        columns: [`d${actions.length}`, "Action", "Counter"],
        rows: actions.map(({ name, counter }, at) => [String(at + 1), name, `counter: ${counter}`]),
      },
    ],
    procedure: procedureOf(situation, trap),
    targets: targetsOf(situation, trap),
    tracks: [
      { label: "Rounds", boxes: numberedBoxes(MOST_ROUNDS) },
      { label: "Pause", boxes: numberedBoxes(PAUSE_ROUNDS) },
      { label: "Successes", boxes: numberedBoxes(numbers.successes) },
      { label: "Failures", boxes: numberedBoxes(numbers.failures) },
      { label: "The box", boxes: ["Found", "Destroyed"], from: numbers.boxSp },
    ],
  };
}
