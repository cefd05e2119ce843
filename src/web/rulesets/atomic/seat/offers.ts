import { BookOpen, Coins, Flame, Footprints, Hammer, Hand, MapPin, Rabbit, Search, Target, Wrench } from "lucide-react";
import type { KnownTrap } from "../../../../engine/views.ts";
import { spacesBetween } from "../../../../grid/square.ts";
import type { Atomic } from "../../../../rulesets/atomic/index.ts";
import type { Skill } from "../../../../rulesets/atomic/terms.ts";
import { asBonus, asLabel } from "../../../screens/play/wording.ts";
import type { Offer, OwnView, Question } from "../../../screens/seat/seat-part.ts";
import { ZONE_LABELS } from "./likeness.tsx";

type View = OwnView<Atomic>;
type Trap = KnownTrap<Atomic>;

export const KEY: Question = {
  kind: "text",
  field: "key",
  label: "With a key or password?",
  hint: "Leave it empty for none.",
};

const bonusOf = ({ self }: View, skill: Skill): string => asBonus(self.skills[skill] + (self.modifiers.skills ?? 0));

const skillHint = (view: View, skill: Skill): string => `${asLabel(skill)} ${bonusOf(view, skill)}`;

const isAway = (trap: Trap, who: string): boolean =>
  trap.zones?.some(({ name, zone }) => name === who && zone === "away") ?? false;

export function distanceTo(trap: Trap, { self: { name, at, size } }: View): number {
  const corners = (trap.cells ?? []).flatMap((cell) => ("from" in cell ? [cell.from, cell.to] : [cell]));
  if (!at || corners.length === 0) return Number(isAway(trap, name));
  return Math.min(...corners.map((corner) => spacesBetween({ at, size }, corner)));
}

/** A check with the best skill that the trap allows, and a choice where it allows several. */
export function check(verb: string, usual: Skill, trap: Trap, view: View, more: Question[] = []): Omit<Offer, "icon"> {
  const { skills } = view.self;
  const allowed = [...new Set([usual, ...trap.otherSkills])];
  const skill = allowed.reduce((best, each) => (skills[each] > skills[best] ? each : best));
  const options = allowed.map((value) => ({ value, label: asLabel(value), hint: bonusOf(view, value) }));
  return {
    label: asLabel(verb),
    hint: skillHint(view, skill),
    step: { do: verb, trap: trap.handle, skill },
    questions: allowed.length > 1 ? [{ kind: "one", field: "skill", label: "Skill", options }, ...more] : more,
  };
}

function helpers(trap: Trap, { party }: View, hint: string): Question[] {
  const options = party.map(({ name, down }) => {
    const unable =
      (down && "is down") || (trap.barred.includes(name) && "has failed") || (isAway(trap, name) && "is too far");
    return { value: name, label: name, ...(unable && { hint: unable, disabled: true }) };
  });
  return options.length > 0 ? [{ kind: "some", field: "helpers", label: "Helpers", hint, options }] : [];
}

export function throwing(view: View, trap?: Trap): Offer {
  return {
    label: trap ? "Throw at it" : "Throw ahead",
    icon: Target,
    hint: skillHint(view, "athletics"),
    step: { do: "probe", trap: trap?.handle },
    questions: [
      { kind: "words", field: "tags", label: "What is it like?", hint: "If it matters: metal, living, hot." },
    ],
    rare: true,
  };
}

/** With no map, these name the trap in place of a square. */
function unmappedOffers(trap: Trap, view: View): Offer[] {
  const { handle } = trap;
  const zones = Object.entries(ZONE_LABELS).map(([value, label]) => ({ value, label }));
  return [
    {
      label: "Use it",
      icon: Hand,
      hint: "A lever, lock or lid",
      step: { do: "use", trap: handle },
      questions: [KEY],
      rare: true,
    },
    throwing(view, trap),
    {
      label: "Move",
      icon: MapPin,
      step: { do: "move", trap: handle, zone: "away" },
      questions: [{ kind: "one", field: "zone", label: "Where to?", options: zones }],
      rare: true,
    },
  ];
}

function liveOffers(trap: Trap, view: View): Offer[] {
  const risk = "Each must agree. One who succeeds adds to your roll, and one who fails makes it harder.";
  return [
    ...(trap.studied ? [] : [{ ...check("study", "scholar", trap, view), icon: BookOpen, suggested: true }]),
    { ...check("disable", "subterfuge", trap, view, helpers(trap, view, risk)), icon: Wrench, suggested: true },
    ...(view.mapped ? [] : [{ ...check("jump", "athletics", trap, view), icon: Rabbit }]),
  ];
}

function mainOffers(trap: Trap, view: View): Offer[] {
  const { status, handle } = trap;
  if (status === "armed" || status === "resetting") return liveOffers(trap, view);
  if (status === "ruined") {
    const step = { do: "repair", trap: handle };
    return [{ label: "Repair", icon: Hammer, hint: skillHint(view, "crafting"), step, suggested: true }];
  }
  if (status !== "planned") {
    return trap.studied ? [] : [{ ...check("study", "scholar", trap, view), icon: BookOpen }];
  }
  return [
    {
      label: "Set it",
      icon: Hammer,
      hint: skillHint(view, "subterfuge"),
      step: { do: "set", trap: handle },
      questions: helpers(trap, view, "Each must agree, and rolls Subterfuge."),
      suggested: true,
    },
  ];
}

export function trapOffers(trap: Trap, view: View): Offer[] {
  const main = mainOffers(trap, view);
  if (view.mapped) return main;
  const approach: Offer = {
    label: "Move up to it",
    icon: Footprints,
    step: { do: "move", trap: trap.handle, zone: "near" },
    suggested: main.some(({ suggested }) => suggested),
  };
  return [...main, ...(isAway(trap, view.self.name) ? [approach] : []), ...unmappedOffers(trap, view)];
}

export function offers(view: View): Offer[] {
  const { cash } = view.self;
  return [
    { label: "Search", icon: Search, hint: skillHint(view, "perception"), step: { do: "search" } },
    ...(view.mapped ? [] : [throwing(view)]),
    {
      label: "Act",
      icon: Flame,
      hint: "Sing, light a fire",
      step: { do: "act" },
      questions: [
        { kind: "text", field: "what", label: "What do you do?", placeholder: "light a torch", required: true },
      ],
      rare: true,
    },
    {
      label: "Restock",
      icon: Coins,
      hint: "Fill your Toolbox",
      whyNot: cash > 0 ? undefined : "You have no cash.",
      step: { do: "restock", amount: Math.min(cash, 100) },
      questions: [
        { kind: "number", field: "amount", label: "Cash to spend", hint: `You have ${cash}.`, min: 1, max: cash },
      ],
      rare: true,
    },
  ];
}
