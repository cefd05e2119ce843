import { type Cue, dieOf, inSight, knowers, type Line, onlookers, squareText } from "../../../engine/narration.ts";
import { type Roll, rollText, sumText } from "../../../engine/rolls.ts";
import { capitalised, counted } from "../../../engine/schema/words.ts";
import { offText, plainly, privately } from "../../../engine/table-narration.ts";
import type { Square } from "../../../grid/square.ts";
import { modifiersText } from "../describing.ts";
import type { Narration } from "../kinds.ts";
import type { Effect } from "../schema.ts";
import type { Character, Trap } from "../state.ts";
import type { Defense } from "../terms.ts";
import { knowsNumbers } from "./secrecy.ts";

type OnTarget = { who: Character; trap: Trap };

type WentOff = { trap: Trap; by: Character | undefined; empty: boolean };

const offLine = (fact: WentOff, trap: string): Line => ({
  text: `${offText(fact, trap)}${fact.empty ? ", and nobody is in its way." : "!"}`,
  tone: "danger",
  cue: { show: "burst", area: fact.trap.sheet.area ?? fact.trap.sheet.trigger.cells ?? [] },
});

export const wentOff: Narration<WentOff> = {
  gm: (fact) => ({ ...offLine(fact, fact.trap.sheet.name), headline: offText(fact, fact.trap.sheet.name) }),
  audience: knowers,
  player: (fact, seat) => offLine({ ...fact, by: inSight(seat, fact.by) }, seat.label(fact.trap)),
};

interface Attacked extends OnTarget {
  attack: Roll | undefined;
  /** Absent for someone who is affected with no attack roll. */
  against: { defense: Defense; value: number } | undefined;
  hit: boolean;
  damage: Roll | undefined;
  healing: Roll | undefined;
  maximum: boolean;
}

const toneOf = ({ hit, healing, damage }: Attacked): Line["tone"] => (!hit || (healing && !damage) ? "good" : "bad");

function markOf({ who, hit, damage, healing }: Attacked, withNumbers: boolean): Cue {
  const amounts = withNumbers
    ? [damage && `−${Math.max(0, damage.total)}`, healing && `+${Math.max(0, healing.total)}`]
    : [];
  return { show: "mark", who: who.sheet.name, text: hit ? amounts.filter(Boolean).join(" ") || "Hit" : "Miss" };
}

function everySum(fact: Attacked): Line {
  const { who, attack, against, hit, maximum } = fact;
  const { name } = who.sheet;
  const [damage, healing] = hit ? [fact.damage, fact.healing] : [];
  const aimed = attack && against ? attack : undefined;
  const sentences = [
    aimed && against
      ? `Attack ${sumText(aimed)} against ${name}'s ${capitalised(against.defense)} ${against.value}: ${hit ? "a hit" : "a miss"}.`
      : `It reaches ${name} with no attack roll.`,
    damage &&
      `Damage ${sumText(damage)}${maximum ? ", with the dice at their maximum" : ""}${damage.total < 0 ? ", so none" : ""}.`,
    healing && `Healing ${sumText(healing)}.`,
  ];
  const rolls = [aimed, damage, healing].filter((roll) => roll !== undefined);
  return {
    text: sentences.filter(Boolean).join(" "),
    tone: toneOf(fact),
    cue: markOf(fact, true),
    ...(rolls[0] && { detail: rolls.map(rollText).join("; "), die: dieOf(rolls[0]) }),
  };
}

function outcomeOnly(fact: Attacked): Line {
  const { who, hit, damage, healing, against } = fact;
  const { name, npc } = who.sheet;
  const amount = (roll: Roll): string => (npc ? "" : ` for ${Math.max(0, roll.total)}`);
  const effects = [damage && `hits ${name}${amount(damage)}`, healing && `heals ${name}${amount(healing)}`].filter(
    Boolean,
  );
  const text = hit ? `It ${effects.join(" and ") || `${against ? "hits" : "reaches"} ${name}`}.` : `It misses ${name}.`;
  return { text, tone: toneOf(fact), cue: markOf(fact, !npc) };
}

export const attacked: Narration<Attacked> = {
  gm: everySum,
  audience: knowers,
  player: (fact, seat) => (knowsNumbers(seat, fact.trap) && !fact.who.sheet.npc ? everySum(fact) : outcomeOnly(fact)),
};

export const lasts = privately<OnTarget>(({ who, trap }) => {
  const { modifiers, rounds } = trap.sheet.power;
  const changes = modifiersText(modifiers ?? {});
  return `${who.sheet.name} ${changes ? `has ${changes}` : "is under its effect"} for ${counted(rounds, "round")}.`;
});

/** A27: free text is shown to those hit. */
export const affected = privately<OnTarget & { text: string }>(({ who, text }) => ({
  text: `${who.sheet.name}: ${text}`,
  tone: "story",
}));

type Teleported = OnTarget & { to: Square | undefined; mapped: boolean };

function teleportText({ who, to, mapped }: Teleported, saysWhere: boolean): string {
  if (mapped && !to) return `${who.sheet.name} does not fit where it would send them, and only stops.`;
  return `${who.sheet.name} is teleported ${to && saysWhere ? `to ${squareText(to)}` : "away"}.`;
}

export const teleported: Narration<Teleported> = {
  gm: (fact) => teleportText(fact, true),
  audience: knowers,
  player: (fact, seat) => teleportText(fact, seat.is(fact.who)),
};

function againText(
  { who, effect: { damage, healing } }: { who: Character; effect: Effect },
  withNumbers: boolean,
): string {
  const parts = [
    damage !== null && (withNumbers ? `takes ${damage} damage` : "is hurt"),
    healing !== null && (withNumbers ? `is healed for ${healing}` : "is healed"),
  ];
  return `${who.sheet.name} ${parts.filter(Boolean).join(" and ")} again.`;
}

export const cameAgain: Narration<{ who: Character; effect: Effect }> = {
  gm: (fact) => againText(fact, true),
  audience: onlookers,
  player: (fact) => againText(fact, !fact.who.sheet.npc),
};

export const woreOff = privately(({ who }) => `An effect on ${who.sheet.name} wears off.`);

export const gotUp = plainly<{ who: Character }>(({ who }) => `${who.sheet.name} is up again.`);
