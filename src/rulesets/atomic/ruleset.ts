import { defineRuleset } from "../../engine/define-ruleset.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { TypedStep } from "../../engine/step.ts";
import { card } from "./card.ts";
import { trapFaults } from "./faults.ts";
import { generator } from "./generator/index.ts";
import type { AtomicRules } from "./kinds.ts";
import { layOut } from "./layout.ts";
import type { AtomicOdds } from "./odds/figures.ts";
import { odds } from "./odds/index.ts";
import { paper } from "./paper.ts";
import { tactics } from "./plans/tactics.ts";
import { adjustCharacter, adjustTrap } from "./rules/adjusting.ts";
import { disable } from "./rules/disabling.ts";
import { calledCheck, notice, search, study } from "./rules/finding.ts";
import { enter, setOff } from "./rules/going-off.ts";
import { jumpOnMap, jumpWithNoMap } from "./rules/jumping.ts";
import { lay, repair, restock, set } from "./rules/setting.ts";
import { round, time } from "./rules/time.ts";
import { act, door, probeSquare, probeTrap, useSquare, useTrap } from "./rules/using.ts";
import { moveToZone, placeInZone } from "./rules/zones.ts";
import { characterChangesSchema, characterSchema, settingSchema, trapChangesSchema, trapSchema } from "./schema.ts";
import { sheetLayout } from "./sheet-layout.ts";
import { health, isDown, type Play, startCharacter, startTrap } from "./state.ts";
import {
  type CharacterView,
  type CompanionView,
  gmView,
  type KnownTrapView,
  type SelfView,
  seatView,
  type TrapView,
} from "./view.ts";

const steps = [
  moveToZone,
  placeInZone,
  door,
  time,
  search,
  study,
  calledCheck,
  act,
  jumpOnMap,
  jumpWithNoMap,
  disable,
  useSquare,
  useTrap,
  probeSquare,
  probeTrap,
  lay,
  set,
  repair,
  restock,
];

export interface Atomic extends AtomicRules {
  step: TypedStep<(typeof steps)[number]>;
  playView: Play;
  characterView: CharacterView;
  trapView: TrapView;
  seatPlayView: Play;
  selfView: SelfView;
  companionView: CompanionView;
  knownTrapView: KnownTrapView;
  odds: AtomicOdds;
}

export const atomic: Ruleset<Atomic> = defineRuleset<Atomic>({
  id: "atomic",
  title: "Atomic RPG System",
  schemas: {
    setting: settingSchema,
    character: characterSchema,
    trap: trapSchema,
    characterChanges: characterChangesSchema,
    trapChanges: trapChangesSchema,
  },
  sheetLayout,
  rolls: {
    check: { label: "Skill check", owner: "character", roller: "owner" },
    attack: { label: "The trap's attack", owner: "trap", roller: "gm" },
    damage: { label: "Damage", owner: "trap", roller: "gm" },
    healing: { label: "Healing", owner: "trap", roller: "gm" },
  },
  steps,
  characterFaults: (sheet) => health.faults(sheet),
  trapFaults,
  startPlay: (setting) => ({ time: setting.time }),
  startCharacter,
  startTrap,
  layOut,
  party: {
    starter: { level: 1, hp: 30, defenses: { body: 14, mind: 14, spirit: 14 } },
    carriedOut: (character) => ({ ...health.wounded(character), cash: character.cash, toolbox: character.toolbox }),
    rested: (sheet) => health.rested(sheet),
  },
  isDown,
  enter,
  notice,
  spring: setOff,
  round,
  adjustCharacter,
  adjustTrap,
  card,
  paper,
  odds,
  generator,
  tactics,
  gmView,
  seatView,
});
