import { BedDouble, Download, Hammer, Upload, UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { sectionsOf } from "../../../engine/columns.ts";
import { writeParty } from "../../../formats/party/write.ts";
import { call } from "../../connection/api.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Page } from "../../ui/layout.tsx";
import { toast } from "../../ui/toast.ts";
import { NameDialog } from "../gm/name-dialog.tsx";
import { hrefOf } from "../gm/routes.ts";
import { saveText } from "../gm/save-text.ts";
import type { ScreenProps } from "../gm/screen.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { SectionTable } from "./section-table.tsx";
import { useParty } from "./use-party.ts";

export function PartyScreen({ campaign, ruleset }: ScreenProps): ReactNode {
  const { party, change } = useParty(campaign);
  const [adding, setAdding] = useState(false);
  const [importing, setImporting] = useState(false);
  const sheets = party.map(({ sheet }) => sheet);
  const ids = { campaign: campaign.id };
  const isEmpty = party.length === 0;
  const awaitsTraps = !isEmpty && campaign.scenes.every(({ traps }) => traps === 0);
  const live = campaign.scenes.find((scene) => scene.live);

  async function rest(): Promise<void> {
    if (await call("POST /api/campaigns/:campaign/party/rest", ids)) toast("The party is rested.", { tone: "good" });
  }

  const actions = (
    <>
      {!isEmpty && (
        <Button icon={BedDouble} onClick={rest}>
          Rest the party
        </Button>
      )}
      <Button icon={Upload} onClick={() => setImporting(true)}>
        {isEmpty ? "Import a spreadsheet" : "Import"}
      </Button>
      {!isEmpty && (
        <Button
          icon={Download}
          onClick={() => saveText(`${campaign.name}.csv`, "text/csv", writeParty(ruleset, sheets))}
        >
          Export
        </Button>
      )}
      <Button icon={UserPlus} variant={awaitsTraps ? "secondary" : "primary"} onClick={() => setAdding(true)}>
        Add a character
      </Button>
      {awaitsTraps && (
        <LinkButton variant="primary" icon={Hammer} href={hrefOf(campaign.id, "workshop")}>
          Build a trap
        </LinkButton>
      )}
    </>
  );
  const subtitle = live
    ? `${live.name} is live. What the party loses there shows here when it ends.`
    : "What they lose in one scene carries over to the next.";
  return (
    <Page title="Party" subtitle={subtitle} actions={isEmpty ? undefined : actions}>
      {isEmpty ? (
        <EmptyState title="Nobody is in the party yet" icon={Users} actions={actions}>
          Add your players' characters, and every trap's odds are worked out against them.
        </EmptyState>
      ) : (
        sectionsOf(ruleset, sheets).map((section, index) => (
          <SectionTable
            key={section.title}
            campaign={campaign.id}
            section={section}
            party={party}
            isFirst={index === 0}
            change={change}
          />
        ))
      )}
      {importing && <ImportDialog campaign={campaign} ruleset={ruleset} onClose={() => setImporting(false)} />}
      {adding && (
        <NameDialog
          title="Add a character"
          action="Add"
          onClose={() => setAdding(false)}
          onName={(name) => call("POST /api/campaigns/:campaign/party", ids, { sheet: { name } })}
        />
      )}
    </Page>
  );
}
