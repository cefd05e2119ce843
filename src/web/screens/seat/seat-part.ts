import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Kinds } from "../../../engine/ruleset.ts";
import type { KnownTrap, SeatView } from "../../../engine/views.ts";
import type { Likeness } from "../play/likeness.tsx";

/** The view of a player, who has a character. */
export type OwnView<K extends Kinds = Kinds> = SeatView<K> & { self: NonNullable<SeatView<K>["self"]> };

/** A step without its `who`, which is always the seat's own character. */
export type OwnStep = { do: string } & Record<string, unknown>;

interface Option {
  value: string;
  label: string;
  hint?: string;
  disabled?: boolean;
}

/** Fills in one field of a step. */
export type Question = { field: string; label: string; hint?: string } & (
  | { kind: "text"; required?: boolean; placeholder?: string }
  | { kind: "words" }
  | { kind: "number"; min: number; max?: number; unit?: string }
  | { kind: "one" | "some"; options: Option[] }
);

/** Something that a player can do, as a button. The table is asked why not for each offer under a trap. */
export interface Offer {
  label: string;
  icon: LucideIcon;
  hint?: string | undefined;
  step: OwnStep;
  /** Asked before the step is sent. */
  questions?: Question[];
  /** A reason that the view itself gives. */
  whyNot?: string | undefined;
  /** The first of these that is allowed is the screen's main button. */
  suggested?: boolean;
  /** Kept out of the main buttons. */
  rare?: boolean;
  /** For a choice that lasts, such as a declaration: whether it is the one made. */
  chosen?: boolean;
}

export interface PressingProps<K extends Kinds = Kinds> {
  view: OwnView<K>;
  play(step: OwnStep): Promise<boolean>;
}

/** A game's own part of a Seat. It draws only on the view, so nothing in it can differ with hidden traps. */
export interface SeatPart<K extends Kinds = Kinds> extends Likeness<K> {
  /** What can be done about one known trap, beside sharing it. */
  trapOffers(trap: KnownTrap<K>, view: OwnView<K>): Offer[];
  /** What can be done anywhere. */
  offers(view: OwnView<K>): Offer[];
  /** In any unit: it only puts the nearest trap first. */
  distanceTo?(trap: KnownTrap<K>, view: OwnView<K>): number;
  /** Whether moving waits for a turn, so that there is no asking to go on or back. */
  holdsStill?(view: OwnView<K>): boolean;
  /** Under the character's bar. */
  Condition?(props: { view: OwnView<K> }): ReactNode;
  /** Above the main buttons: a choice that cannot wait. */
  Pressing?(props: PressingProps<K>): ReactNode;
  /** Over the buttons for the trap that matters most, after its name and a colon. */
  advice?(trap: KnownTrap<K>, view: OwnView<K>): string;
  Sheet?(props: { view: OwnView<K> }): ReactNode;
}
