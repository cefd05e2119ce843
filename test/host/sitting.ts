import { seededDice } from "../../src/dice/seeded.ts";
import { checkScene, rulesetFor } from "../../src/engine/checking/check-scene.ts";
import { Game } from "../../src/engine/game.ts";
import { patched } from "../../src/engine/patches.ts";
import { mergedParts } from "../../src/host/changes.ts";
import { firstCheckpoint } from "../../src/host/ledger.ts";
import { LiveTable } from "../../src/host/live-table.ts";
import { updatedBoard } from "../../src/host/seat-board.ts";
import { rulesets } from "../../src/rulesets/index.ts";

const copy = (value) => JSON.parse(JSON.stringify(value));

/** Keeps what it is given as JSON, as a disk would, and can be made to hold or fail a write. */
function shelfFor(state) {
  const shelf = {
    checkpoint: copy(firstCheckpoint(state)),
    since: 0,
    entries: [],
    write: async () => {},
    load: () => copy({ checkpoint: shelf.checkpoint, entries: shelf.entries.slice(shelf.since) }),
    record: (number) => copy(shelf.entries.find((entry) => entry.record?.number === number).record),
    async save(entry, checkpoint) {
      await shelf.write();
      if (checkpoint) Object.assign(shelf, { checkpoint: copy(checkpoint), since: shelf.entries.length });
      shelf.entries.push(copy(entry));
    },
  };
  return shelf;
}

/** A live table, and screens that keep what they are sent. */
export function sitDown(raw, { dice = seededDice("host") } = {}) {
  const ruleset = rulesetFor(rulesets, raw).value;
  const scene = checkScene(ruleset, { trapwright: 1, ...raw });
  if (!scene.ok) throw new Error(JSON.stringify(scene.faults));
  const store = shelfFor(Game.start(ruleset, scene.value).state);
  const errors = [];
  const open = () => new LiveTable({ ruleset, store, run: 1, dice, onError: (error) => errors.push(error) });
  let table = open();

  async function join(name) {
    const reader = table.state.characters.find(({ sheet }) => sheet.name === name)?.id ?? name;
    const screen = { reader, frames: [], log: [], replies: new Map(), notices: [], sent: 0 };
    const client = {
      reader,
      send(text) {
        screen.frames.push(text);
        const { log, reply, notice, patches, board, ...parts } = JSON.parse(text);
        Object.assign(screen, mergedParts(screen, parts));
        if (board !== undefined) screen.board = updatedBoard(screen.board, board);
        if (patches) screen.state = patched(screen.state, patches);
        if (log) screen.log = [...screen.log.slice(0, screen.log.length - log.drop), ...log.add];
        if (reply) screen.replies.set(reply.id, reply);
        if (notice) screen.notices.push(notice);
      },
    };
    screen.post = (message) => table.receive(client, message);
    screen.send = async (command, id = `${name}-${screen.accepted}-${++screen.sent}`) => {
      screen.post({ id, ...command });
      await table.settled();
      return screen.replies.get(id);
    };
    screen.step = (step, id) => screen.send({ type: "step", step }, id);
    screen.text = () => screen.log.map((line) => line.text).join("\n");
    screen.hpOf = (who) => screen.state.characters.find(({ sheet }) => sheet.name === who).hp;
    table.join(client);
    await table.settled();
    return screen;
  }

  const restart = () => {
    table = open();
  };
  return { store, errors, join, restart, state: () => table.state, settled: () => table.settled() };
}

const hero = { level: 8, hp: 100, defenses: { body: 10, mind: 10, spirit: 10 }, skills: { subterfuge: 10 }, cash: 500 };

/** Difficulty 20. */
export const chute = {
  name: "Coal chute",
  seen: "A sooty seam",
  power: { cost: 150, discipline: "combatant", damage: "2d6" },
  trigger: { type: "pressure-plate", cells: [[4, 0]] },
};

export const cellar = (trap = {}) => ({
  ruleset: "atomic",
  name: "The cellar",
  map: { width: 10, height: 3 },
  characters: [
    { ...hero, name: "Odo", at: [3, 0], disciplines: ["offensive combatant"] },
    { ...hero, name: "Pia", at: [3, 1] },
    { ...hero, name: "Rat", at: [9, 2], hp: 7331, npc: true },
  ],
  traps: trap ? [{ ...chute, ...trap }] : [],
});
