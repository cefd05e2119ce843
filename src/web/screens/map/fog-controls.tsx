import { Brush, CloudFog, Eye, EyeOff, RectangleHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { isFoggy } from "../../../engine/fog.ts";
import type { Cells } from "../../../grid/region.ts";
import type { Tool } from "../../board/gestures.ts";
import { Button } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { type Tabletop, useTabletop } from "../table/tabletop.ts";
import { FogSettings } from "./fog-settings.tsx";

export interface FogBrush {
  does: "reveal" | "hide";
  shape: "brush" | "rectangle";
}

const BRUSH_SIDE = 3;

export function fogTool({ does, shape }: FogBrush, play: Tabletop["play"]): Tool {
  const onStroke = (cells: Cells): unknown => play({ do: "fog", [does]: cells });
  return { kind: shape, size: BRUSH_SIDE, tone: does === "reveal" ? "good" : "neutral", onStroke };
}

interface FogProps {
  brush: FogBrush | undefined;
  onChange(brush: FogBrush | undefined): void;
}

export function FogButton({ brush, onChange }: FogProps): ReactNode {
  const { game } = useTabletop();
  return (
    <Button
      size="small"
      icon={CloudFog}
      aria-pressed={brush !== undefined}
      onClick={() => onChange(brush ? undefined : { does: "reveal", shape: "rectangle" })}
    >
      {isFoggy(game) ? "Fog" : "Fog is off"}
    </Button>
  );
}

export function FogBar({ brush, onChange }: FogProps & { brush: FogBrush }): ReactNode {
  const { game, play } = useTabletop();
  const isOn = isFoggy(game);
  return (
    <fieldset className="map-bar" aria-label="Fog">
      <div className="map-deeds">
        <Segmented
          label="A stroke will"
          hideLabel
          disabled={!isOn}
          options={[
            { value: "reveal", label: "Reveal", icon: Eye },
            { value: "hide", label: "Hide", icon: EyeOff },
          ]}
          value={brush.does}
          onChange={(does) => onChange({ ...brush, does })}
        />
        <Segmented
          label="Shape"
          hideLabel
          disabled={!isOn}
          options={[
            { value: "rectangle", label: "Rectangle", icon: RectangleHorizontal },
            { value: "brush", label: "Brush", icon: Brush },
          ]}
          value={brush.shape}
          onChange={(shape) => onChange({ ...brush, shape })}
        />
        <FogSettings situation={game} onChange={({ step }) => play(step)} />
      </div>
      <Button onClick={() => onChange(undefined)}>Done</Button>
    </fieldset>
  );
}
