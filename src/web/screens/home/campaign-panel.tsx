import { BookOpen, Copy, Download, Hammer, Pencil, Trash2, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { CampaignSummary } from "../../../api/routes.ts";
import { listed } from "../../../engine/schema/words.ts";
import { call, download } from "../../connection/api.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Row } from "../../ui/layout.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Panel } from "../../ui/panel.tsx";
import { offerToRestore } from "../gm/deleted.ts";
import { NameDialog } from "../gm/name-dialog.tsx";
import { hrefOf } from "../gm/routes.ts";
import { SceneShelf } from "./scene-shelf.tsx";

const NAMES_SHOWN = 8;

function partyText(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN;
  return listed(more > 0 ? [...names.slice(0, NAMES_SHOWN), `${more} more`] : names) || "no party yet";
}

export function CampaignPanel({ campaign, onChange }: { campaign: CampaignSummary; onChange(): void }): ReactNode {
  const [renaming, setRenaming] = useState(false);
  const ids = { campaign: campaign.id };
  const party = partyText(campaign.party);

  async function remove(): Promise<void> {
    if (!(await call("DELETE /api/campaigns/:campaign", ids).finally(onChange))) return;
    offerToRestore(campaign.name, () => call("POST /api/campaigns/:campaign/restore", ids).finally(onChange));
  }

  const menu = (
    <Menu
      label={`More for ${campaign.name}`}
      items={[
        { label: "Rename", icon: Pencil, onAction: () => setRenaming(true) },
        {
          label: "Duplicate",
          icon: Copy,
          onAction: () => call("POST /api/campaigns/:campaign/duplicate", ids).finally(onChange),
        },
        {
          label: "Export as a file",
          icon: Download,
          onAction: () => download("GET /api/campaigns/:campaign/export", ids),
        },
        { label: "Delete", icon: Trash2, danger: true, onAction: remove },
      ]}
    />
  );
  return (
    <Panel
      title={campaign.name}
      subtitle={campaign.name.includes(campaign.title) ? party : `${campaign.title} · ${party}`}
      actions={menu}
    >
      {campaign.scenes.length > 0 && <SceneShelf campaign={campaign} level={3} onChange={onChange} />}
      <Row>
        <LinkButton variant="quiet" icon={BookOpen} href={hrefOf(campaign.id, "scenes")}>
          Scenes
        </LinkButton>
        <LinkButton variant="quiet" icon={Users} href={hrefOf(campaign.id, "party")}>
          Party
        </LinkButton>
        <LinkButton variant="quiet" icon={Hammer} href={hrefOf(campaign.id, "workshop")}>
          Workshop
        </LinkButton>
      </Row>
      {renaming && (
        <NameDialog
          title="Rename the campaign"
          action="Rename"
          name={campaign.name}
          onClose={() => setRenaming(false)}
          onName={(name) => call("PATCH /api/campaigns/:campaign", ids, { name }).finally(onChange)}
        />
      )}
    </Panel>
  );
}
