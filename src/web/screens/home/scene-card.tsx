import { Copy, Download, Hammer, MapIcon, Pencil, Play, Printer, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { SceneSummary } from "../../../api/routes.ts";
import { counted } from "../../../engine/schema/words.ts";
import { call, download } from "../../connection/api.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Row } from "../../ui/layout.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Card } from "../../ui/panel.tsx";
import { Text } from "../../ui/text.tsx";
import { offerToRestore } from "../gm/deleted.ts";
import { NameDialog } from "../gm/name-dialog.tsx";
import { go, hrefOf } from "../gm/routes.ts";

interface SceneCardProps {
  campaign: { id: string; scenes: readonly SceneSummary[] };
  scene: SceneSummary;
  /** The one that is played next, unless the GM chooses another. */
  suggested: boolean;
  level: 2 | 3;
  onChange?(): void;
}

function contentsOf({ traps, monsters, mapped }: SceneSummary): string {
  return [
    traps > 0 ? counted(traps, "trap") : "No traps yet",
    monsters > 0 && counted(monsters, "monster"),
    mapped ? "battle map" : "no map",
  ]
    .filter(Boolean)
    .join(" · ");
}

export function SceneCard({ campaign, scene, suggested, level, onChange }: SceneCardProps): ReactNode {
  const [asking, setAsking] = useState<"name" | "switch">();
  const ids = { campaign: campaign.id, scene: scene.id };
  const otherLive = campaign.scenes.find((each) => each.live && each.id !== scene.id);
  const awaitsTraps = scene.traps === 0 && !scene.live;
  const changing = <Value,>(change: Promise<Value>): Promise<Value> => change.finally(onChange);

  async function play(): Promise<void> {
    if (await call("POST /api/campaigns/:campaign/scenes/:scene/start", ids)) go(hrefOf(campaign.id, "table"));
  }

  async function remove(): Promise<void> {
    if (!(await changing(call("DELETE /api/campaigns/:campaign/scenes/:scene", ids)))) return;
    offerToRestore(scene.name, () => changing(call("POST /api/campaigns/:campaign/scenes/:scene/restore", ids)));
  }

  const menu = (
    <Menu
      label={`More for ${scene.name}`}
      items={[
        { label: "Rename", icon: Pencil, onAction: () => setAsking("name") },
        {
          label: "Duplicate",
          icon: Copy,
          onAction: () => changing(call("POST /api/campaigns/:campaign/scenes/:scene/duplicate", ids)),
        },
        { label: "Print", icon: Printer, onAction: () => go(hrefOf(campaign.id, "print", scene.id)) },
        {
          label: "Export as a file",
          icon: Download,
          onAction: () => download("GET /api/campaigns/:campaign/scenes/:scene/export", ids),
        },
        {
          label: "Delete",
          icon: Trash2,
          danger: true,
          hint: scene.live ? "This ends it first" : undefined,
          onAction: remove,
        },
      ]}
    />
  );
  return (
    <Card
      className="scene-card"
      title={scene.name}
      subtitle={contentsOf(scene)}
      level={level}
      tone={scene.live ? "accent" : undefined}
      actions={menu}
    >
      <Row className="scene-card-actions">
        <Button
          variant={suggested && !awaitsTraps ? "primary" : "secondary"}
          icon={Play}
          aria-label={`${scene.live ? "Resume" : "Play"} ${scene.name}`}
          onClick={otherLive ? () => setAsking("switch") : play}
        >
          {scene.live ? "Resume" : "Play"}
        </Button>
        <LinkButton
          variant={suggested && awaitsTraps ? "primary" : "quiet"}
          icon={Hammer}
          aria-label={`Traps of ${scene.name}`}
          href={hrefOf(campaign.id, "workshop", scene.id)}
        >
          Traps
        </LinkButton>
        <LinkButton
          variant="quiet"
          icon={MapIcon}
          href={hrefOf(campaign.id, "map", scene.id)}
          aria-label={`Map of ${scene.name}`}
        >
          Map
        </LinkButton>
        {scene.live && <Badge tone="accent">Live</Badge>}
      </Row>
      {asking === "name" && (
        <NameDialog
          title="Rename the scene"
          action="Rename"
          name={scene.name}
          onClose={() => setAsking(undefined)}
          onName={(name) => changing(call("PATCH /api/campaigns/:campaign/scenes/:scene", ids, { name }))}
        />
      )}
      {asking === "switch" && otherLive && (
        <Dialog
          title={`End ${otherLive.name}?`}
          onClose={() => setAsking(undefined)}
          onSubmit={play}
          actions={
            <Button type="submit" variant="primary">
              End it, and play this one
            </Button>
          }
        >
          <Text>
            One scene is live at a time. The party keeps its wounds and cash, and {otherLive.name} starts afresh if you
            play it again.
          </Text>
        </Dialog>
      )}
    </Card>
  );
}
