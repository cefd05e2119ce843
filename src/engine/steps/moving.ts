import * as z from "zod";
import type { Square } from "../../grid/square.ts";
import { actor, actors, characterNamed } from "../lookup.ts";
import { fitsAt, march, noticeCheck, refuseIfHeld, routeFor, walkOver } from "../march.ts";
import { squareText } from "../narration.ts";
import { refuse } from "../refusal.ts";
import { name, oneOrList, square, waypoints } from "../schema/fields.ts";
import type { Character } from "../state.ts";
import { defineStep } from "../step.ts";
import type { Table } from "../table.ts";
import { flew, gmDid } from "../table-narration.ts";

function walk(table: Table, movers: readonly Character[], pathOf: (mover: Character, place: number) => Square[]): void {
  refuseIfHeld(table);
  const legs = movers.map((mover, place) => walkOver(table, mover, routeFor(table, mover, pathOf(mover, place))));
  march(table, legs);
}

export const moveAlong = defineStep({
  verb: "move",
  summary: "Walks in straight lines through each waypoint, judging every square.",
  needs: "map",
  seat: true,
  fields: () => ({ who: oneOrList(name), path: waypoints }),
  play(table: Table, { who, path }) {
    walk(table, actors(table, who), () => path);
  },
});

export const moveBy = defineStep({
  verb: "move",
  summary: "Moves one character or a group in step, by `[dx, dy]` squares.",
  needs: "map",
  seat: true,
  fields: () => ({ who: oneOrList(name), by: square }),
  play(table: Table, { who, by: [dx, dy] }) {
    walk(table, actors(table, who), ({ at: [x, y] }) => [[x + dx, y + dy]]);
  },
});

export const moveTogether = defineStep({
  verb: "move",
  summary: "Moves a group in step, each through waypoints of their own. `paths` is in the order of `who`.",
  needs: "map",
  fields: () => ({ who: oneOrList(name), paths: z.array(z.array(square)) }),
  play(table: Table, { who, paths }) {
    const movers = actors(table, who);
    if (paths.length !== movers.length) refuse("bad-step", "paths must hold one path for each mover.");
    walk(table, movers, (_mover, place) => paths[place] ?? []);
  },
});

export const placeAt = defineStep({
  verb: "place",
  summary: "Puts a character on a square. Nothing goes off, and nothing is noticed.",
  needs: "map",
  fields: () => ({ who: name, at: square }),
  play(table: Table, { who, at }) {
    const character = characterNamed(table, who);
    if (!fitsAt(table, character, at)) refuse("blocked", `${character.sheet.name} does not fit at ${squareText(at)}.`);
    character.at = at;
    table.log?.tell(gmDid, `places ${character.sheet.name} at ${squareText(at)}`);
  },
});

export const fly = defineStep({
  verb: "fly",
  summary: "Takes off or lands. Landing counts as entering the square.",
  fields: () => ({ who: name, flying: z.boolean() }),
  play(table: Table, { who, flying }) {
    const flier = actor(table, who);
    const lands = flier.flying && !flying;
    flier.flying = flying;
    table.log?.tell(flew, { who: flier });
    if (!lands) return;
    table.ruleset.enter(table, flier, { from: flier.at, to: flier.at, how: "landing" });
    noticeCheck(table, flier);
  },
});
