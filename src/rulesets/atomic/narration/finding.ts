import { onlookers, rolled } from "../../../engine/narration.ts";
import type { Roll } from "../../../engine/rolls.ts";
import { privately, seenText } from "../../../engine/table-narration.ts";
import { powerText } from "../describing.ts";
import type { Narration, Situation } from "../kinds.ts";
import { difficultyOf } from "../rules/numbers.ts";
import type { Character, Trap } from "../state.ts";

export const found: Narration<{
  who: Character;
  trap: Trap;
  how: "notices" | "finds";
  score: number;
  difficulty: number;
}> = {
  gm: ({ who, trap, how, score, difficulty }) => ({
    text: `${who.sheet.name} ${how} ${trap.sheet.name}: ${how === "notices" ? "Passive Perception " : ""}${score} against ${difficulty}.`,
    tone: "good",
    headline: `${who.sheet.name} ${how} ${trap.sheet.name}`,
  }),
  audience: ({ who }, seat) => seat.is(who),
  player: ({ who, trap, how }, seat) => ({
    text: `${who.sheet.name} ${how} ${seat.label(trap)}: ${seenText(trap)}`,
    tone: "good",
  }),
};

export const searched: Narration<{ who: Character; roll: Roll }> = {
  gm: ({ who, roll }) => ({ ...rolled(`${who.sheet.name} searches`, roll), headline: `${who.sheet.name} searches` }),
  audience: onlookers,
  player: ({ who, roll }) =>
    who.sheet.npc ? `${who.sheet.name} searches.` : rolled(`${who.sheet.name} searches`, roll),
};

export const foundNothing = privately(({ who }) => `${who.sheet.name} finds nothing new.`);

export const studied: Narration<{ who: Character; trap: Trap; situation: Situation }> = {
  gm: ({ who, trap }) => ({
    text: `${who.sheet.name} now knows the difficulty of ${trap.sheet.name}, and what it does.`,
    headline: `${who.sheet.name} studies ${trap.sheet.name}`,
  }),
  audience: ({ who }, seat) => seat.is(who),
  player: ({ trap, situation }, seat) =>
    `${seat.label(trap)} has difficulty ${difficultyOf(trap, situation.stage.setting.rules)}. ${powerText(situation, trap)}`,
};
