import type { Member } from "../api/values.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { withChanges } from "../engine/schema/changes.ts";
import { type Reading, readWith } from "../engine/schema/read.ts";
import type { CharacterSheet } from "../engine/schema/sheets.ts";
import { looseField } from "../engine/schema/tidy.ts";
import { includesName, quoted, sameName } from "../engine/schema/words.ts";
import { nameAmong } from "./names.ts";
import { type CampaignRecord, MOST } from "./records.ts";
import { accepted, reject, rejectFaults } from "./rejection.ts";

export const KEPT_AFTER_DELETING_MS = 30 * 24 * 60 * 60 * 1000;

export const placeFieldsOf = (ruleset: Ruleset): string[] => ["at", ...ruleset.party.placeFields];

/** A member is never a monster, and has no place but in a scene. */
export function readMemberSheet(ruleset: Ruleset, raw: unknown): Reading<CharacterSheet> {
  const cleared = Object.fromEntries(["npc", ...placeFieldsOf(ruleset)].map((field) => [field, null]));
  const reading = readWith(ruleset.schemas.character, raw && withChanges(raw, cleared));
  const faults = reading.ok ? ruleset.characterFaults(reading.value) : [];
  return faults.length > 0 ? { ok: false, faults } : reading;
}

/** Edits a campaign's party in place. A rejection may leave it half changed, so save it only after success. */
export class Party {
  readonly #ruleset: Ruleset;
  readonly #campaign: CampaignRecord;
  readonly #newId: () => string;
  /** Names that no member can take, such as the live scene's monsters'. */
  readonly #reserved: readonly string[];

  constructor(ruleset: Ruleset, campaign: CampaignRecord, newId: () => string, reserved: readonly string[] = []) {
    this.#ruleset = ruleset;
    this.#campaign = campaign;
    this.#newId = newId;
    this.#reserved = reserved;
  }

  member(id: string): Member {
    return (
      this.#campaign.party.find((each) => each.id === id) ?? reject("missing", "That character is not in the party.")
    );
  }

  add(fields: object = {}): Member {
    const starter = { name: nameAmong("New character", this.#takenNames()), ...this.#ruleset.party.starter };
    return this.#admit({ id: this.#newId(), sheet: this.#read(withChanges(starter, fields)) });
  }

  edit(id: string, changes: object): Member {
    const member = this.member(id);
    const sheet = this.#read(withChanges(member.sheet, changes));
    if (!sameName(sheet.name, member.sheet.name)) this.#rejectTaken(sheet.name);
    member.sheet = sheet;
    return member;
  }

  duplicate(id: string): Member {
    const member = this.member(id);
    return this.#admit(this.#renamed({ ...member, id: this.#newId() }), this.#campaign.party.indexOf(member) + 1);
  }

  remove(id: string, now: number): void {
    const member = this.member(id);
    const { party, departed } = this.#campaign;
    const place = party.indexOf(member);
    party.splice(place, 1);
    const kept = departed.filter(({ deletedAt }) => now - deletedAt < KEPT_AFTER_DELETING_MS);
    this.#campaign.departed = [...kept, { ...member, place, deletedAt: now }].slice(-2 * MOST.members);
  }

  restore(id: string): Member {
    const found = this.#campaign.departed.find((each) => each.id === id);
    if (!found) return this.member(id);
    this.#campaign.departed = this.#campaign.departed.filter((each) => each !== found);
    return this.#admit(this.#renamed({ id, sheet: found.sheet }), found.place);
  }

  bringIn(raw: readonly unknown[], mode: "add" | "merge" | "replace", now: number): void {
    const sheets = this.#readAll(raw);
    const names = sheets.map(({ name }) => name);
    const leaving = this.#campaign.party.filter(({ sheet }) => mode === "replace" && !includesName(names, sheet.name));
    for (const { id } of leaving) this.remove(id, now);
    for (const sheet of sheets) {
      const member = this.#campaign.party.find((each) => sameName(each.sheet.name, sheet.name));
      if (!member) this.#admit({ id: this.#newId(), sheet });
      else if (mode !== "add") member.sheet = sheet;
    }
  }

  /** A rest is not an edit: wounds taken after it in the live scene are still carried out. */
  rest(): void {
    const { rested } = this.#ruleset.party;
    for (const member of this.#campaign.party) member.sheet = rested(member.sheet);
    for (const role of Object.values(this.#campaign.live?.roles ?? {})) role.heard = rested(role.heard);
  }

  #read(raw: unknown): CharacterSheet {
    return accepted(readMemberSheet(this.#ruleset, raw));
  }

  #readAll(raw: readonly unknown[]): CharacterSheet[] {
    if (raw.length > MOST.members) this.#rejectCrowd();
    const sheets: CharacterSheet[] = [];
    const faults = raw.flatMap((each, index) => {
      const reading = readMemberSheet(this.#ruleset, each);
      const repeated = reading.ok && sheets.some(({ name }) => sameName(name, reading.value.name));
      if (reading.ok) sheets.push(reading.value);
      const found = repeated
        ? [{ path: ["name"], message: "this name is given twice." }]
        : reading.ok
          ? []
          : reading.faults;
      const name = looseField(each, "name");
      const subject = `Character ${typeof name === "string" ? quoted(name) : index + 1}`;
      return found.map(({ path, message }) => ({ path: [index, ...path], message: `${subject}: ${message}` }));
    });
    return faults.length > 0 ? rejectFaults(faults) : sheets;
  }

  #takenNames(): string[] {
    return [...this.#campaign.party.map(({ sheet }) => sheet.name), ...this.#reserved];
  }

  #renamed({ id, sheet }: Member): Member {
    return { id, sheet: { ...sheet, name: nameAmong(sheet.name, this.#takenNames()) } };
  }

  #rejectTaken(name: string): void {
    if (includesName(this.#takenNames(), name))
      rejectFaults([{ path: ["name"], message: `The name ${quoted(name)} is taken.` }]);
  }

  #rejectCrowd(): never {
    return reject("invalid", `A party can have at most ${MOST.members} characters.`);
  }

  #admit(member: Member, place = this.#campaign.party.length): Member {
    if (this.#campaign.party.length >= MOST.members) this.#rejectCrowd();
    this.#rejectTaken(member.sheet.name);
    this.#campaign.party.splice(place, 0, member);
    return member;
  }
}
