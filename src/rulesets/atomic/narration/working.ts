import { listed } from "../../../engine/schema/words.ts";
import { aboutTrap, privately } from "../../../engine/table-narration.ts";
import type { Narration, Seat } from "../kinds.ts";
import type { Character, Trap } from "../state.ts";
import { knowsNumbers } from "./secrecy.ts";

type AtTrap = { who: Character; trap: Trap };
type Crew = { members: readonly Character[]; trap: Trap };

const namesIn = (members: readonly Character[]): string => listed(members.map((member) => member.sheet.name));

const leadOf = ({ members }: Crew): string => namesIn(members.slice(0, 1));

const helpText = (helpers: readonly Character[]): string =>
  helpers.length > 0 ? `, with help from ${namesIn(helpers)}` : "";

type Began = { team: { lead: Character; helpers: readonly Character[] }; trap: Trap };

const disablingText = ({ team }: Began, trap: string): string =>
  `${team.lead.sheet.name} tries to disable ${trap}${helpText(team.helpers)}`;

export const beganToDisable: Narration<Began> = {
  gm: (fact) => ({
    text: `${disablingText(fact, fact.trap.sheet.name)}.`,
    headline: disablingText(fact, fact.trap.sheet.name),
  }),
  audience: ({ team, trap }, seat) => seat.knows(trap) && [team.lead, ...team.helpers].every(seat.sees),
  player: (fact, seat) => `${disablingText(fact, seat.label(fact.trap))}.`,
};

export const disabled = aboutTrap<AtTrap>(({ who }, trap) => `${who.sheet.name} disables ${trap} for good.`, "good");

export const failedToDisable = aboutTrap<Crew & { who: Character; fumbler: Character | undefined }>((fact, trap) => {
  const spared = fact.fumbler && fact.trap.status !== "armed" ? " It is still resetting, so it does not go off." : "";
  return `${namesIn(fact.members)} cannot try to disable ${trap} again.${spared}`;
}, "bad");

/** Nobody else sees a design, or hears that it is being set. */
const inCrew = ({ members }: Crew, seat: Seat): boolean => members.some(seat.is);

const settingText = (fact: Crew, trap: string): string =>
  `${leadOf(fact)} tries to set ${trap}${helpText(fact.members.slice(1))}`;

export const beganToSet: Narration<Crew> = {
  gm: (fact) => ({
    text: `${settingText(fact, fact.trap.sheet.name)}.`,
    headline: settingText(fact, fact.trap.sheet.name),
  }),
  audience: inCrew,
  player: (fact, seat) => `${settingText(fact, seat.label(fact.trap))}.`,
};

type WasSet = Crew & { difficulty: number };

const numbersText = ({ trap, difficulty }: WasSet): string =>
  `, with difficulty ${difficulty}${trap.critical ? ", as a Critical Trap" : ""}`;

export const wasSet: Narration<WasSet> = {
  gm: (fact) => ({ text: `${leadOf(fact)} sets ${fact.trap.sheet.name}${numbersText(fact)}.`, tone: "good" }),
  audience: inCrew,
  player: (fact, seat) => ({
    text: `${leadOf(fact)} sets ${seat.label(fact.trap)}${knowsNumbers(seat, fact.trap) ? numbersText(fact) : ""}.`,
    tone: "good",
  }),
};

const failureLine = (fact: Crew & { fumbled: boolean }) =>
  ({
    text: fact.fumbled
      ? `${leadOf(fact)} fumbles, and the place is ruined.`
      : "The trap is not set. It can be tried again.",
    tone: "bad",
  }) as const;

export const failedToSet: Narration<Crew & { fumbled: boolean }> = {
  gm: failureLine,
  audience: inCrew,
  player: failureLine,
};

/** Money is told only to its owner. */
export const paid = privately<{ who: Character; price: number; fromToolbox: number }>(
  ({ who, price, fromToolbox }) =>
    `${who.sheet.name} pays ${price} for materials${fromToolbox > 0 ? `, ${fromToolbox} of it from the Toolbox` : ""}.`,
);

export const restocked = privately<{ who: Character; amount: number }>(
  ({ who, amount }) => `${who.sheet.name} restocks the Toolbox for ${amount}.`,
);

export const repaired = aboutTrap<AtTrap>(
  ({ who }, trap) => `${who.sheet.name} repairs the place, and ${trap} can be set again.`,
  "good",
);
