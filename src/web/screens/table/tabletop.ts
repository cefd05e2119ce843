import { createContext, use } from "react";
import type { Campaign } from "../../../api/routes.ts";
import type { Game, StepInput } from "../../../engine/game.ts";
import type { Kinds } from "../../../engine/ruleset.ts";
import type { GmLink, GmTable } from "../../connection/gm-link.ts";
import type { Form } from "./forms/form.ts";
import type { TablePanels } from "./table-panels.ts";

/** What every panel of the Table works with: the game as it stands, what the GM has picked, and the way to play. */
export interface Tabletop<K extends Kinds = Kinds> {
  campaign: Campaign;
  game: Game<K>;
  link: GmLink;
  table: GmTable;
  panels: TablePanels<K>;
  /** Who acts: one character or a group, in the scene's order. At first it is all of the party who are up. */
  chosen: K["character"][];
  /** With no ids, the party again. */
  choose(ids: readonly number[]): void;
  /** The trap in view. It is absent only in a scene with none. */
  trap: K["trap"] | undefined;
  chooseTrap(id: number): void;
  whyNot(step: StepInput<K>): string | undefined;
  /** Plays a step with the GM's bonuses, and says whether it was accepted. It may be the answer to players' requests. */
  play(step: StepInput<K>, requests?: readonly string[]): Promise<boolean>;
  /** One after another, as far as the first that is refused. */
  playEach(steps: readonly StepInput<K>[]): Promise<boolean>;
  /** Opens a form that ends in a step. */
  ask(form: Form): void;
}

export const TabletopContext = createContext<Tabletop | undefined>(undefined);

/** A game's panels are shown only for that game, and so may name its types. */
export function useTabletop<K extends Kinds = Kinds>(): Tabletop<K> {
  const tabletop = use(TabletopContext);
  if (!tabletop) throw new Error("This panel belongs on the Table.");
  return tabletop as unknown as Tabletop<K>;
}

export const nameOf = (piece: { sheet: { name: string } }): string => piece.sheet.name;
