import type { ReactNode } from "react";
import type { SceneSummary } from "../../../api/routes.ts";
import { Grid } from "../../ui/layout.tsx";
import { SceneCard } from "./scene-card.tsx";
import "./scene-shelf.css";

interface SceneShelfProps {
  campaign: { id: string; scenes: readonly SceneSummary[] };
  level: 2 | 3;
  onChange?(): void;
}

export function SceneShelf({ campaign, level, onChange }: SceneShelfProps): ReactNode {
  const suggested = campaign.scenes.find((scene) => scene.live) ?? campaign.scenes[0];
  return (
    <Grid min={18} shelf>
      {campaign.scenes.map((scene) => (
        <SceneCard
          key={scene.id}
          campaign={campaign}
          scene={scene}
          suggested={scene === suggested}
          level={level}
          onChange={onChange}
        />
      ))}
    </Grid>
  );
}
