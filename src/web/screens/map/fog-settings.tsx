import type { ReactNode } from "react";
import { isFoggy, sightOf } from "../../../engine/fog.ts";
import type { Situation } from "../../../engine/table.ts";
import { NumberField } from "../../ui/number-field.tsx";
import { Switch } from "../../ui/toggle.tsx";
import "./map.css";

interface FogSettingsProps {
  situation: Situation;
  hint?: string;
  /** `label` names the change, for undo. */
  onChange(change: { step: { do: "fog"; on?: boolean; sight?: number }; label: string }): void;
}

export function FogSettings({ situation, hint, onChange }: FogSettingsProps): ReactNode {
  return (
    <>
      <Switch
        label="Fog is on"
        hint={hint}
        checked={isFoggy(situation)}
        onChange={(on) => onChange({ step: { do: "fog", on }, label: `switch fog ${on ? "on" : "off"}` })}
      />
      {isFoggy(situation) && (
        <NumberField
          className="map-sight"
          label="Players see"
          unit="squares"
          min={1}
          max={60}
          commitOnBlur
          value={sightOf(situation)}
          onChange={(sight) => onChange({ step: { do: "fog", sight }, label: "change how far players see" })}
        />
      )}
    </>
  );
}
