import { Play, Swords } from "lucide-react";
import type { ReactNode } from "react";
import type { Campaign } from "../../../api/routes.ts";
import { call } from "../../connection/api.ts";
import { Button } from "../../ui/button.tsx";
import { go, hrefOf } from "./routes.ts";

interface PlayButtonProps {
  campaign: Campaign;
  scene: string;
  /** It would start without the latest changes. */
  unsaved?: boolean;
}

/** From preparing a scene to playing it. It is left out while another scene is live. */
export function PlayButton({ campaign, scene, unsaved = false }: PlayButtonProps): ReactNode {
  const table = hrefOf(campaign.id, "table");
  if (campaign.live === scene) {
    return (
      <Button variant="primary" icon={Swords} onClick={() => go(table)}>
        To the Table
      </Button>
    );
  }
  if (campaign.live !== null) return null;
  async function play(): Promise<void> {
    if (await call("POST /api/campaigns/:campaign/scenes/:scene/start", { campaign: campaign.id, scene })) go(table);
  }
  return (
    <Button variant="primary" disabled={unsaved} icon={Play} onClick={play}>
      Play the scene
    </Button>
  );
}
