import { Play, Swords } from "lucide-react";
import type { ReactNode } from "react";
import type { Campaign } from "../../../api/routes.ts";
import { counted } from "../../../engine/schema/words.ts";
import { call } from "../../connection/api.ts";
import type { GmLink } from "../../connection/gm-link.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Page, Row } from "../../ui/layout.tsx";
import { PlayersButton } from "../players/players-button.tsx";

export function NoScene({ campaign, link }: { campaign: Campaign; link: GmLink }): ReactNode {
  const { scenes } = campaign;
  return (
    <Page title="Table" actions={<PlayersButton {...{ campaign, link }} />}>
      <EmptyState icon={Swords} title="No scene is in play">
        {scenes.length > 0
          ? "Start one, and the party walks in as it is now."
          : "This campaign has no scenes yet. Add one under Scenes, and it will be ready to start here."}
      </EmptyState>
      <Row justify="center" gap={3}>
        {scenes.map(({ id, name, traps }) => (
          <Button
            key={id}
            size="big"
            icon={Play}
            hint={counted(traps, "trap")}
            onClick={() =>
              call("POST /api/campaigns/:campaign/scenes/:scene/start", { campaign: campaign.id, scene: id })
            }
          >
            {name}
          </Button>
        ))}
      </Row>
    </Page>
  );
}
