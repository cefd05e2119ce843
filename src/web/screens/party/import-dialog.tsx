import { Download } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { Campaign } from "../../../api/routes.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { listed } from "../../../engine/schema/words.ts";
import { MAX_FILE_BYTES } from "../../../formats/limits.ts";
import { compareParties } from "../../../formats/party/compare.ts";
import { readParty } from "../../../formats/party/read.ts";
import { partyTemplate } from "../../../formats/party/write.ts";
import { call } from "../../connection/api.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FileButton } from "../../ui/file-picker.tsx";
import { Row } from "../../ui/layout.tsx";
import { TextArea } from "../../ui/text-field.tsx";
import { toast } from "../../ui/toast.ts";
import { Checkbox } from "../../ui/toggle.tsx";
import { saveText } from "../gm/save-text.ts";
import "./import-dialog.css";
import { ImportFaults, ImportPreview, summaryOf } from "./import-preview.tsx";

interface ImportDialogProps {
  campaign: Campaign;
  ruleset: Ruleset;
  onClose(): void;
}

/** Those who were removed come back as themselves, with their places in each scene. */
async function putBack({ id: campaign, party }: Campaign, after: Campaign): Promise<void> {
  const sheets = party.map(({ sheet }) => sheet);
  const removed = party.filter(({ id }) => !after.party.some((each) => each.id === id));
  for (const { id: member } of removed.toReversed())
    await call("POST /api/campaigns/:campaign/party/:member/restore", { campaign, member });
  await call("PUT /api/campaigns/:campaign/party", { campaign }, { sheets, mode: "replace" });
}

/** A file's text goes into the same box as pasted cells, where a slip can be mended. */
export function ImportDialog({ campaign, ruleset, onClose }: ImportDialogProps): ReactNode {
  const [typed, setTyped] = useState("");
  const [removing, setRemoving] = useState(false);
  const party = useMemo(() => campaign.party.map(({ sheet }) => sheet), [campaign.party]);
  const text = useDeferredValue(typed);
  const reading = useMemo(() => (text.trim() ? readParty(text, ruleset, party) : undefined), [text, ruleset, party]);
  const changes = reading?.ok ? compareParties(ruleset, party, reading.sheets) : [];
  const absent = changes.filter(({ fate }) => fate === "absent").map(({ name }) => name);
  const summary = summaryOf(changes, removing);

  // One byte past the limit is enough to be refused for it.
  const open = async (file: File): Promise<void> => setTyped(await file.slice(0, MAX_FILE_BYTES + 1).text());

  async function apply(): Promise<void> {
    if (!reading?.ok || !summary || text !== typed) return;
    const mode = removing ? "replace" : "merge";
    const after = await call(
      "PUT /api/campaigns/:campaign/party",
      { campaign: campaign.id },
      { sheets: reading.sheets, mode },
    );
    if (!after) return;
    toast("The party is brought in.", {
      tone: "good",
      action: { label: "Undo", onAction: () => putBack(campaign, after) },
    });
    onClose();
  }

  return (
    <Dialog
      wide
      title="Bring in a party"
      onClose={onClose}
      onSubmit={apply}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!summary}>
            {summary || (reading?.ok ? "Nothing to change" : "Bring in")}
          </Button>
        </>
      }
    >
      <Row>
        <FileButton accept=".csv,.tsv,.txt" onFile={open}>
          Choose a CSV file
        </FileButton>
        <Button
          variant="quiet"
          icon={Download}
          onClick={() => saveText("Party template.csv", "text/csv", partyTemplate(ruleset))}
        >
          Get a template
        </Button>
      </Row>
      <TextArea
        className="party-paste"
        label="Or paste cells from a spreadsheet"
        hint="A row of headings, and then a row for each character."
        rows={5}
        wrap="off"
        spellCheck={false}
        value={typed}
        onChange={setTyped}
      />
      {reading && !reading.ok && <ImportFaults faults={reading.faults} />}
      {reading?.ok && <ImportPreview changes={changes} notes={reading.notes} removing={removing} />}
      {absent.length > 0 && (
        <Checkbox
          label="Remove those who are not in the spreadsheet"
          hint={listed(absent)}
          checked={removing}
          onChange={setRemoving}
        />
      )}
    </Dialog>
  );
}
