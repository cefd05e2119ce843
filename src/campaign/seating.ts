import type { Lobby } from "../api/values.ts";
import { MOST } from "./records.ts";
import { reject } from "./rejection.ts";

/** One phone that has joined a campaign. */
export interface Player {
  /** The digest of their cookie. */
  id: string;
  joinedAt: number;
  members: string[];
  /** Further characters, which wait for the GM's approval. */
  asked: string[];
}

/** The functions here change it in place. */
export interface Seating {
  joinCode: string;
  displayCode: string;
  players: Player[];
}

export const holderOf = ({ players }: Seating, member: string): Player | undefined =>
  players.find(({ members }) => members.includes(member));

export const askerOf = ({ players }: Seating, member: string): Player | undefined =>
  players.find(({ asked }) => asked.includes(member));

export function seatFor(seating: Seating, player: Player, member: string): Lobby["characters"][number]["seat"] {
  if (player.members.includes(member)) return "mine";
  if (player.asked.includes(member)) return "asked";
  return holderOf(seating, member) ? "taken" : "free";
}

/** Whoever has gone longest without picking a character makes room. */
export function admit(seating: Seating, player: Player): void {
  const idle = seating.players.find(({ members }) => members.length === 0);
  if (seating.players.length >= MOST.players) seating.players = seating.players.filter((each) => each !== idle);
  seating.players.push(player);
}

export function release(player: Player, member: string): void {
  player.members = player.members.filter((each) => each !== member);
  player.asked = player.asked.filter((each) => each !== member);
}

export function free(seating: Seating, member: string): void {
  for (const player of seating.players) release(player, member);
}

function give(seating: Seating, player: Player, member: string): void {
  free(seating, member);
  player.members.push(member);
}

export function claim(seating: Seating, player: Player, member: string): void {
  const seat = seatFor(seating, player, member);
  if (seat === "taken") reject("conflict", "Someone has that character already. The GM can free it.");
  if (player.members.length === 0) give(seating, player, member);
  else if (seat === "free") {
    if (askerOf(seating, member)) reject("conflict", "Someone else has asked for that character.");
    player.asked.push(member);
  }
}

export function decide(seating: Seating, member: string, accepts: boolean): void {
  const player = askerOf(seating, member) ?? reject("conflict", "Nobody is asking for that character any more.");
  if (accepts) give(seating, player, member);
  else release(player, member);
}

/** Phones with no character go too, since the player may have joined more than once with the old code. */
export function revoke(seating: Seating, member: string, joinCode: string): void {
  seating.players = seating.players.filter(({ members }) => members.length > 0 && !members.includes(member));
  seating.joinCode = joinCode;
}
