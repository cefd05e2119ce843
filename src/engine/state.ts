import type { Square } from "../grid/square.ts";
import type { SquareSet } from "../grid/square-set.ts";
import type { Kinds, Ruleset } from "./ruleset.ts";
import { type CharacterSheet, FORMAT_VERSION, type TrapSheet } from "./schema/sheets.ts";
import { includesName, sameName } from "./schema/words.ts";
import type { Step } from "./step.ts";

/** A checked scene file. */
export type Scene<K extends Kinds = Kinds> = K["setting"] & {
  trapwright: number;
  ruleset: string;
  characters: K["character"]["sheet"][];
  traps: K["trap"]["sheet"][];
  script: Step[];
};

/** A piece keeps its id through renames. Ids rise in the scene's order, and are never shown to a player. */
export interface Piece<Sheet> {
  id: number;
  /** What the scene file says, and so how the piece starts. Play changes the fields beside it. */
  sheet: Sheet;
}

export interface Character<Sheet extends CharacterSheet = CharacterSheet> extends Piece<Sheet> {
  /** Has no meaning with no map. */
  at: Square;
  flying: boolean;
  /** By trap id: the place of each known trap in the order in which they learned of them, from 1. */
  knows: Record<number, number>;
  learned: number;
}

export interface Trap<Sheet extends TrapSheet = TrapSheet> extends Piece<Sheet> {
  /** Every ruleset has `planned` and `armed`. */
  status: string;
  fired: number;
  setter: number | null;
  /** The whole party has been told of it, and nobody has joined it or forgotten since. */
  shared?: true;
}

/** All that a game is, as plain JSON. The log and the undo history are kept apart from it. */
export interface State<K extends Kinds = Kinds> {
  ruleset: string;
  setting: K["setting"];
  characters: K["character"][];
  traps: K["trap"][];
  /** What the ruleset keeps for the whole scene. */
  play: K["play"];
  /** Doors that were opened or closed in play, by key. */
  doors: Record<string, boolean>;
  /** By character id: the squares that they have seen. It is null in a game that no seat plays, which need not remember. */
  seen: Record<number, SquareSet> | null;
  /** Squares that the GM has shown to every player. */
  revealed: SquareSet;
  /** Delayed links, oldest first. */
  links: { trap: number; round: number }[];
  round: number;
  /** Rolls made so far. Secret ones are counted apart, by trap id, so that they shift nothing that a player sees. */
  draws: { open: number; secret: Record<number, number> };
  nextId: number;
  /** Changes with the setting or any sheet, which tells that the stage must be built again. */
  edition: number;
}

const ROOMY: Record<number, unknown> = { 0: 0, 15: 0 };
for (const id in ROOMY) delete ROOMY[id];

/** An empty record by id. V8 is slow to make room in `{}` for a numbered key, and quick to copy one that has room. */
export const emptyById = (): Record<number, never> => ({ ...ROOMY }) as Record<number, never>;

export function learn(character: Character, trap: Trap): boolean {
  if (knows(character, trap)) return false;
  character.knows[trap.id] = ++character.learned;
  return true;
}

export function forget(character: Character, trap: Trap): void {
  delete character.knows[trap.id];
  if (!character.sheet.npc) delete trap.shared;
}

/** Someone has joined the party, and has been told of nothing. */
export function unshareAll({ traps }: Pick<State, "traps">): void {
  for (const trap of traps) delete trap.shared;
}

export const knows = (character: Character, trap: Trap): boolean => character.knows[trap.id] !== undefined;

export const designed = (character: Character, trap: Trap): boolean =>
  trap.sheet.designer !== undefined && sameName(trap.sheet.designer, character.sheet.name);

/** Whether they may choose where a plan goes: it is their own, or has no place yet. */
export const mayLay = (character: Character, trap: Trap): boolean =>
  trap.status === "planned" && (trap.sheet.unplaced === true || designed(character, trap));

export function addCharacter<K extends Kinds>(
  ruleset: Ruleset<K>,
  state: State<K>,
  sheet: K["character"]["sheet"],
): void {
  const at = sheet.at ?? [0, 0];
  if (!sheet.npc) unshareAll(state);
  state.characters.push(
    ruleset.startCharacter({ id: state.nextId++, sheet, at, flying: sheet.flying, knows: emptyById(), learned: 0 }),
  );
}

export function newTrap<K extends Kinds>(ruleset: Ruleset<K>, id: number, sheet: K["trap"]["sheet"]): K["trap"] {
  return ruleset.startTrap({ id, sheet, status: sheet.planned ? "planned" : "armed", fired: 0, setter: null });
}

export function addTrap<K extends Kinds>(ruleset: Ruleset<K>, state: State<K>, sheet: K["trap"]["sheet"]): void {
  const trap = newTrap(ruleset, state.nextId++, sheet);
  state.traps.push(trap);
  if (sheet.knownTo.length === 0 && sheet.designer === undefined) return;
  for (const character of state.characters) {
    if (includesName(sheet.knownTo, character.sheet.name) || designed(character, trap)) learn(character, trap);
  }
}

export function startState<K extends Kinds>(
  ruleset: Ruleset<K>,
  setting: K["setting"],
  characters: readonly K["character"]["sheet"][],
  traps: readonly K["trap"]["sheet"][],
): State<K> {
  const state: State<K> = {
    ruleset: ruleset.id,
    setting,
    characters: [],
    traps: [],
    play: ruleset.startPlay(setting),
    doors: {},
    seen: null,
    revealed: {},
    links: [],
    round: 0,
    draws: { open: 0, secret: {} },
    nextId: 1,
    edition: 0,
  };
  for (const sheet of characters) addCharacter(ruleset, state, sheet);
  for (const sheet of traps) addTrap(ruleset, state, sheet);
  return state;
}

export function stateOf<K extends Kinds>(ruleset: Ruleset<K>, scene: Scene<K>): State<K> {
  const { trapwright: _version, ruleset: _id, script: _script, characters, traps, ...setting } = scene;
  return startState(ruleset, setting as K["setting"], characters, traps);
}

/** The scene as it starts, with every edit made since. */
export function sceneOf<K extends Kinds>(state: State<K>): Scene<K> {
  return {
    trapwright: FORMAT_VERSION,
    ruleset: state.ruleset,
    ...state.setting,
    characters: state.characters.map((character) => character.sheet),
    traps: state.traps.map((trap) => trap.sheet),
    script: [],
  };
}
