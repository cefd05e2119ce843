import type { Square } from "../grid/square.ts";
import { findCharacter } from "./lookup.ts";
import type { Kinds } from "./ruleset.ts";
import { displaySeat, handleOf, playerSeat, type Seat } from "./seats.ts";
import { type Character, knows, mayLay } from "./state.ts";
import { partyOf, type Situation } from "./table.ts";
import { seenText } from "./table-narration.ts";

/** What anyone can see of a character. */
export interface Figure {
  name: string;
  npc: boolean;
  down: boolean;
  flying: boolean;
  size: number;
  /** Only on a map. */
  at?: Square;
}

export type GmCharacter<K extends Kinds = Kinds> = Figure & K["characterView"];

export type GmTrap<K extends Kinds = Kinds> = {
  name: string;
  status: string;
  fired: number;
  knownTo: string[];
} & K["trapView"];

export interface GmView<K extends Kinds = Kinds> {
  ruleset: string;
  name?: string;
  mapped: boolean;
  round: number;
  play: K["playView"];
  characters: GmCharacter<K>[];
  traps: GmTrap<K>[];
}

export type KnownTrap<K extends Kinds = Kinds> = {
  label: string;
  /** How this seat names the trap in a step. The Display takes no steps. */
  handle?: string;
  seen: string;
  /** Once it has gone off. */
  description?: string;
  /** On a map: this player may choose where it goes. */
  movable?: true;
  /** The whole party has been told of it. Who has found it for themselves is a secret. */
  shared?: true;
} & K["knownTrapView"];

export interface SeatView<K extends Kinds = Kinds> {
  ruleset: string;
  mapped: boolean;
  round: number;
  play: K["seatPlayView"];
  /** Absent at the Display. */
  self?: Figure & K["selfView"];
  party: (Figure & K["companionView"])[];
  monsters: Figure[];
  /** In the order in which this seat learned of them. */
  traps: KnownTrap<K>[];
}

function figureOf(situation: Situation, character: Character): Figure {
  const { name, npc, size } = character.sheet;
  const figure: Figure = { name, npc, down: situation.ruleset.isDown(character), flying: character.flying, size };
  if (situation.stage.terrain) figure.at = character.at;
  return figure;
}

export function gmView<K extends Kinds>(situation: Situation<K>): GmView<K> {
  const { ruleset, state, stage } = situation;
  const { name } = state.setting;
  return {
    ruleset: ruleset.id,
    ...(name === undefined ? {} : { name }),
    mapped: stage.terrain !== undefined,
    round: state.round,
    play: ruleset.gmView.play(situation),
    characters: state.characters.map((each) => ({
      ...figureOf(situation, each),
      ...ruleset.gmView.character(situation, each),
    })),
    traps: state.traps.map((trap) => ({
      name: trap.sheet.name,
      status: trap.status,
      fired: trap.fired,
      knownTo: state.characters.filter((each) => knows(each, trap)).map((each) => each.sheet.name),
      ...ruleset.gmView.trap(situation, trap),
    })),
  };
}

/** A seat's view at an earlier moment. The next one shares each of its characters that cannot have changed. */
export interface EarlierView<K extends Kinds = Kinds> extends Pick<Situation<K>, "state" | "stage"> {
  view: SeatView<K>;
}

/** The state is immutable, so whatever is the same object as before is as it was. */
const isReusable = (earlier: EarlierView | undefined, { state, stage }: Situation, seat: Seat): boolean =>
  earlier?.stage === stage &&
  earlier.state.traps === state.traps &&
  earlier.state.play === state.play &&
  seat.holds((character) => findCharacter(earlier, character.id) === character);

function knownTraps<K extends Kinds>(situation: Situation<K>, seat: Seat<K>): KnownTrap<K>[] {
  const { ruleset, state, stage } = situation;
  const { self } = seat;
  const learner = self ?? partyOf(situation)[0];
  if (!learner?.learned) return [];
  return state.traps
    .filter(seat.knows)
    .sort((one, other) => (learner.knows[one.id] ?? 0) - (learner.knows[other.id] ?? 0))
    .map((trap) => ({
      label: seat.label(trap),
      ...(self && { handle: handleOf(self, trap) }),
      seen: seenText(trap),
      ...(self && stage.terrain && mayLay(self, trap) && { movable: true as const }),
      ...(trap.shared && { shared: trap.shared }),
      ...(trap.fired > 0 && trap.sheet.description ? { description: trap.sheet.description } : {}),
      ...ruleset.seatView.trap(situation, trap, seat),
    }));
}

/** Built up from what the seat may know. Nothing is ever taken out of a larger view. */
function seatView<K extends Kinds>(situation: Situation<K>, seat: Seat<K>, earlier?: EarlierView<K>): SeatView<K> {
  const { ruleset, state, stage } = situation;
  const view: SeatView<K> = {
    ruleset: ruleset.id,
    mapped: stage.terrain !== undefined,
    round: state.round,
    play: ruleset.seatView.play(situation, seat),
    party: [],
    monsters: [],
    traps: knownTraps(situation, seat),
  };
  const reusable = isReusable(earlier, situation, seat) ? earlier : undefined;
  // This runs for every seat after every step, where a counted loop and Object.assign are quicker than lists and spreads.
  for (let place = 0; place < state.characters.length; place++) {
    const character = state.characters[place];
    if (!character) continue;
    const kept = reusable?.state.characters[place] === character ? reusable.view : undefined;
    if (seat.is(character)) {
      view.self =
        kept?.self ?? Object.assign(figureOf(situation, character), ruleset.seatView.self(situation, character, seat));
    } else if (!character.sheet.npc) {
      view.party.push(
        kept?.party[view.party.length] ??
          Object.assign(figureOf(situation, character), ruleset.seatView.companion(situation, character, seat)),
      );
    } else if (seat.sees(character)) view.monsters.push(figureOf(situation, character));
  }
  return view;
}

export const playerView = <K extends Kinds>(
  situation: Situation<K>,
  character: K["character"],
  earlier?: EarlierView<K>,
): SeatView<K> => seatView(situation, playerSeat(situation, character), earlier);

export const displayView = <K extends Kinds>(situation: Situation<K>, earlier?: EarlierView<K>): SeatView<K> =>
  seatView(situation, displaySeat(situation), earlier);
