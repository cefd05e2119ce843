import { Footprints, Hammer, Pause, Power, Ruler, Shield, Swords, Undo2, X } from "lucide-react";
import type { KnownTrap } from "../../../../engine/views.ts";
import type { Eternus } from "../../../../rulesets/eternus/index.ts";
import type { Declared } from "../../../../rulesets/eternus/view.ts";
import { asLabel } from "../../../screens/play/wording.ts";
import type { Offer, OwnView } from "../../../screens/seat/seat-part.ts";
import { isOver } from "./likeness.tsx";

type View = OwnView<Eternus>;
type Trap = KnownTrap<Eternus>;

const WORK = [
  { action: "disarm", icon: Pause, aim: "Pause it for a while" },
  { action: "deactivate", icon: Power, aim: "Stop it for good" },
  { action: "strike", icon: Swords, aim: "Break its box" },
] as const;

/** A declaration replaces the last one whole, so it carries the counter along. Pressing it again takes it back. */
function declaring({ self }: View, action: Declared): Pick<Offer, "step" | "chosen"> {
  const chosen = JSON.stringify(self.declared) === JSON.stringify(action);
  return { chosen, step: { do: "declare", counter: self.counter, ...(!chosen && action) } };
}

function roundMoves(trap: Trap, view: View): Offer[] {
  const { distance, pace, declared } = view.self;
  if (distance === undefined || !view.play.inRounds) return [];
  const closer: Offer = {
    label: "Close in",
    icon: Footprints,
    hint: `Up to ${pace} ft`,
    whyNot: trap.atBox ? "You are at the box." : undefined,
    suggested: !declared,
    ...declaring(view, { action: "move", distance: 0 }),
  };
  const away = declaring(view, { action: "move", distance: distance + pace });
  return [closer, { label: "Back away", icon: Undo2, hint: `To ${distance + pace} ft`, ...away }];
}

export function trapOffers(trap: Trap, view: View): Offer[] {
  const { status, handle = "", wouldSkip = {} } = trap;
  if (isOver(status)) return [];
  if (status === "planned")
    return [{ label: "Set it", icon: Hammer, step: { do: "set", trap: handle }, suggested: true }];
  const canWait = status !== "active" && view.traps.some((other) => other.status === "active");
  const work = WORK.map(({ action, icon, aim }) => ({
    label: asLabel(action),
    icon,
    hint: action === "disarm" && !trap.boxFound ? "If the box is found in time" : (wouldSkip[action] ?? aim),
    rare: action === "disarm" && status === "active",
    suggested: !canWait && !view.self.declared && (action === "disarm" ? status === "armed" : !wouldSkip[action]),
    ...declaring(view, { action, trap: handle }),
  }));
  return [...work, ...roundMoves(trap, view)];
}

export function offers({ self, play, traps }: View): Offer[] {
  const { distance, counter, declared } = self;
  const moving: Offer = {
    label: "Move to a distance",
    icon: Ruler,
    hint: `Now at ${distance} ft`,
    step: { ...(play.inRounds ? { do: "declare", counter } : { do: "move" }), distance },
    questions: [{ kind: "number", field: "distance", label: "How far from the trap?", min: 0, unit: "ft" }],
    rare: true,
  };
  const countering: Offer = {
    label: "Name a counter",
    icon: Shield,
    step: { do: "declare", counter, ...declared },
    questions: [{ kind: "text", field: "counter", label: "Your counter", placeholder: "duck", required: true }],
    rare: true,
  };
  return [
    ...(distance === undefined ? [] : [moving]),
    ...(counter || declared ? [{ label: "Clear my plan", icon: X, step: { do: "declare" }, rare: true }] : []),
    ...(traps.some(({ status }) => !isOver(status)) ? [countering] : []),
  ];
}
