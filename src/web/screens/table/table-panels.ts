import type { ReactNode } from "react";
import type { StepInput } from "../../../engine/game.ts";
import type { Kinds } from "../../../engine/ruleset.ts";
import type { RequestView } from "../../../host/protocol.ts";
import type { Tone } from "../../ui/tone.ts";
import type { Values } from "./forms/form.ts";
import type { Tabletop } from "./tabletop.ts";

/** One way for the GM to say yes, to everyone in `from` at once. */
export interface Answer<K extends Kinds = Kinds> {
  label: string;
  from: readonly string[];
  step: StepInput<K>;
}

/** What a game brings to the Table. Its components reach the rest through `useTabletop`. */
export interface TablePanels<K extends Kinds = Kinds> {
  /** The game's words for the fields and values of its sheets, where their names will not do. */
  words: Readonly<Record<string, string>>;
  statusTones: Readonly<Record<string, Tone>>;
  /** The labels of the numbers on a trap's card that stay in view. */
  keyStats?: readonly string[];
  /** Where the form for a new trap starts. */
  newTrap: Values;
  /** The state of play that `adjust` can set, where the GM's view does not show it. */
  hiddenState?(tabletop: Tabletop<K>, trap: K["trap"]): Values;
  /** The trap that has the party in its grip, from which the Table does not turn by itself. */
  pressingTrap?(game: Tabletop<K>["game"]): K["trap"] | undefined;

  /** Under a character's name. */
  Vitals(props: { character: K["character"] }): ReactNode;
  /** Where everyone stands, in a scene with no map. */
  Positions?(props: { trap: K["trap"] }): ReactNode;
  /** What can be done now. */
  Actions(): ReactNode;

  /** If the trap would go off on nobody: the steps that put the chosen in its way. */
  stepsIntoHarm?(tabletop: Tabletop<K>, trap: K["trap"]): StepInput<K>[];
  /** The steps that take these players on or back, with no map. */
  answersToWish?(tabletop: Tabletop<K>, wish: "on" | "back", from: readonly string[]): Answer<K>[];
  /** What the GM may rule that a player's step comes to. With none, it is approved as it was sent. */
  answersToStep?(tabletop: Tabletop<K>, request: RequestView): Answer<K>[];
}
