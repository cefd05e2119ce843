import { Grid3x3, MapIcon, Printer, Trash2, Upload } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import type { Campaign } from "../../../api/routes.ts";
import type { MapSheet } from "../../../engine/schema/sheets.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Menu } from "../../ui/menu.tsx";
import { go, hrefOf } from "../gm/routes.ts";
import { useDropping } from "../map-import/use-dropping.tsx";
import { MapImportDialog } from "../map-import/use-map-import.tsx";
import type { Editor } from "./editor.ts";

interface Laying {
  onImport(): void;
  onBlank(): void;
}

/** A new map comes from a file, a drop or a blank grid. It is an edit like any other, and so can be undone. */
export function useLaying(campaign: Campaign, { ids, game, make }: Editor): Laying & { shows: ReactNode } {
  const [opened, open] = useState<{ file?: File; blank?: boolean }>();
  const dropping = useDropping((file) => open({ file }));

  function lay(map: MapSheet): void {
    const { fog, sight } = game.state.setting.map ?? {};
    make({ label: "lay a new map", step: { do: "edit", map: { fog, sight, ...map } } });
    open(undefined);
  }

  return {
    onImport: () => open({}),
    onBlank: () => open({ blank: true }),
    shows: (
      <Suspense>
        {dropping}
        {opened && (
          <MapImportDialog
            {...opened}
            campaign={campaign}
            sceneId={ids.scene}
            onMap={lay}
            onClose={() => open(undefined)}
          />
        )}
      </Suspense>
    ),
  };
}

export function NoMap({ onImport, onBlank }: Laying): ReactNode {
  const actions = (
    <>
      <Button variant="primary" icon={Upload} onClick={onImport}>
        Import a map
      </Button>
      <Button icon={Grid3x3} onClick={onBlank}>
        Draw on a blank grid
      </Button>
    </>
  );
  return (
    <EmptyState title="This scene has no map" icon={MapIcon} actions={actions}>
      It plays well without one. With one, you paint its traps on it, and players walk into them from their phones.
    </EmptyState>
  );
}

export function MapMenu({ editor: { ids, make }, onImport, onBlank }: Laying & { editor: Editor }): ReactNode {
  return (
    <Menu
      label="More for the map"
      items={[
        { label: "Print", icon: Printer, onAction: () => go(hrefOf(ids.campaign, "print", ids.scene, "gm-map")) },
        { label: "Import another map", icon: Upload, onAction: onImport },
        { label: "Start again on a blank grid", icon: Grid3x3, onAction: onBlank },
        {
          label: "Take the map away",
          icon: Trash2,
          danger: true,
          onAction: () => make({ label: "take the map away", step: { do: "edit", map: null } }),
        },
      ]}
    />
  );
}
