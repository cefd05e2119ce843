import { defineRuleset } from "../../engine/define-ruleset.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { TypedStep } from "../../engine/step.ts";
import { card } from "./card.ts";
import { trapFaults } from "./faults.ts";
import { generator } from "./generator/index.ts";
import type { EternusRules } from "./kinds.ts";
import { layOut } from "./layout.ts";
import type { EternusOdds } from "./odds/figures.ts";
import { odds } from "./odds/index.ts";
import { paper } from "./paper.ts";
import { tactics } from "./plans/tactics.ts";
import { adjustCharacter, adjustTrap } from "./rules/adjusting.ts";
import { declareCounter, declareDistance, declarePath, declareWork } from "./rules/declaring.ts";
import { hint, notice } from "./rules/detecting.ts";
import { moveToDistance, placeAtDistance } from "./rules/distances.ts";
import { enter, setOff } from "./rules/going-off.ts";
import { round } from "./rules/round.ts";
import { lay, set } from "./rules/setting.ts";
import { rearm, whyNotMove } from "./rules/status.ts";
import { characterChangesSchema, characterSchema, settingSchema, trapChangesSchema, trapSchema } from "./schema.ts";
import { sheetLayout } from "./sheet-layout.ts";
import { health, isDown, startCharacter, startTrap } from "./state.ts";
import {
  type CharacterView,
  type CompanionView,
  gmView,
  type KnownTrapView,
  type PlayView,
  type SelfView,
  seatView,
  type TrapView,
} from "./view.ts";

const steps = [
  moveToDistance,
  placeAtDistance,
  hint,
  declareCounter,
  declareWork,
  declarePath,
  declareDistance,
  lay,
  set,
] as const;

export interface Eternus extends EternusRules {
  step: TypedStep<(typeof steps)[number]>;
  playView: PlayView;
  characterView: CharacterView;
  trapView: TrapView;
  seatPlayView: PlayView;
  selfView: SelfView;
  companionView: CompanionView;
  knownTrapView: KnownTrapView;
  odds: EternusOdds;
}

export const eternus: Ruleset<Eternus> = defineRuleset<Eternus>({
  id: "eternus",
  title: "Eternus",
  schemas: {
    setting: settingSchema,
    character: characterSchema,
    trap: trapSchema,
    characterChanges: characterChangesSchema,
    trapChanges: trapChangesSchema,
  },
  sheetLayout,
  rolls: {
    detect: { label: "Detect", owner: "character", roller: "gm" },
    perception: { label: "Look for the box", owner: "character", roller: "owner" },
    initiative: { label: "Initiative", owner: "character", roller: "owner" },
    disarm: { label: "Disarm", owner: "character", roller: "owner" },
    deactivate: { label: "Deactivate", owner: "character", roller: "owner" },
    strike: { label: "Strike the box", owner: "character", roller: "owner" },
    resist: { label: "Resist", owner: "character", roller: "owner" },
    attack: { label: "The trap's attack", owner: "character", roller: "gm" },
    action: { label: "The trap's action", owner: "trap", roller: "gm" },
  },
  steps,
  characterFaults: (sheet) => health.faults(sheet),
  trapFaults,
  startPlay: () => ({ awake: [] }),
  startCharacter,
  startTrap,
  layOut,
  party: {
    starter: { sp: 300, armor: 50 },
    placeFields: ["distance"],
    carriedOut: (character) => health.wounded(character),
    rested: (sheet) => health.rested(sheet),
  },
  isDown,
  whyNotMove,
  enter,
  notice,
  spring: setOff,
  round,
  afterStep: rearm,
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
