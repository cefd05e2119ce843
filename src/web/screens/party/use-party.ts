import { useState } from "react";
import type { Campaign, Member } from "../../../api/routes.ts";
import { type Column, changeAt, valueIn } from "../../../engine/columns.ts";
import { withChanges } from "../../../engine/schema/changes.ts";
import type { CharacterSheet } from "../../../engine/schema/sheets.ts";
import { call } from "../../connection/api.ts";

interface Edit {
  member: string;
  changes: object;
  /** The party that was on the screen when the server took the edit. It is shown until a newer party comes. */
  savedOver?: Campaign["party"];
}

/** Fields such as a training's PL and percent come and go together. */
export function changeTo(sheet: CharacterSheet, column: Column, siblings: readonly Column[], value: unknown): object {
  const [field = "", key] = column.path;
  const group = siblings.filter(({ path, optional }) => path[0] === field && optional);
  if (key === undefined || group.length === 0) return changeAt(column.path, value);
  if (value === null) return changeAt([field], null);
  return changeAt(
    [field],
    Object.fromEntries(group.map((each) => [each.path[1], each === column ? value : (valueIn(sheet, each) ?? 0)])),
  );
}

/** The party with edits shown at once, and taken back if the server refuses them. */
export function useParty(campaign: Campaign): {
  party: Member[];
  change(member: string, changes: object): Promise<boolean>;
} {
  const [edits, setEdits] = useState<readonly Edit[]>([]);
  const showing = edits.filter(({ savedOver }) => savedOver === undefined || savedOver === campaign.party);
  const party = campaign.party.map(({ id, sheet }) => ({
    id,
    sheet: showing
      .filter(({ member }) => member === id)
      .reduce((before, { changes }) => withChanges(before, changes) as CharacterSheet, sheet),
  }));

  async function change(member: string, changes: object): Promise<boolean> {
    const edit = { member, changes };
    setEdits((before) => [
      ...before.filter((each) => each.savedOver === undefined || each.savedOver === campaign.party),
      edit,
    ]);
    const saved = await call(
      "PATCH /api/campaigns/:campaign/party/:member",
      { campaign: campaign.id, member },
      { changes },
    );
    setEdits((before) =>
      before.flatMap((each) => (each !== edit ? each : saved ? { ...edit, savedOver: campaign.party } : [])),
    );
    return saved !== undefined;
  }

  return { party, change };
}
