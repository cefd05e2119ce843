import { Grid3x3 } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import type { HeldPicture, UploadedMap } from "../../../api/maps.ts";
import type { SceneDetail } from "../../../api/routes.ts";
import { LIMITS } from "../../../engine/limits.ts";
import {
  likelyPixelsPerSquare,
  mapOver,
  type PictureSize,
  pixelsPerSquareInName,
  type SizedMap,
  sceneNameFrom,
  USUAL_FEET_PER_SQUARE,
} from "../../../formats/line-up.ts";
import { causeText, openDoorsText, reportText } from "../../../formats/map-report.ts";
import { MAX_MAP_SIDE } from "../../../grid/plan.ts";
import { Banner } from "../../ui/banner.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FileDrop } from "../../ui/file-picker.tsx";
import { Grid } from "../../ui/layout.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { Select } from "../../ui/select.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { Text } from "../../ui/text.tsx";
import { TextField } from "../../ui/text-field.tsx";
import { addMappedScene, type Destination, layMap } from "./laying.ts";
import { type Lines, LineUp } from "./line-up.tsx";
import "./map-import.css";
import { useUpload } from "./use-upload.tsx";

const MapPreview = lazy(() => import("./map-preview.tsx"));

const MAP_FILES = ".dd2vtt,.uvtt,.df2vtt,.png,.jpg,.jpeg,.webp";
const NEW_SCENE = "new";

type Draft =
  | { kind: "blank"; width: number; height: number }
  | { kind: "export"; map: SizedMap; doors: number; openDoors: number }
  | { kind: "picture"; file: File; picture: HeldPicture; lines: Lines };

const BLANK: Draft = { kind: "blank", width: 30, height: 20 };

interface MapImportProps {
  campaign: Destination;
  /** The scene to lay it on. With none, the GM chooses one, or makes a new one. */
  sceneId?: string | undefined;
  /** One that has been dropped already. */
  file?: File | undefined;
  /** Start at the blank grid. */
  blank?: boolean | undefined;
  onDone?(scene: SceneDetail): void;
  /** Takes the map, for a screen that lays it by itself. */
  onMap?(map: SizedMap): void;
  onClose(): void;
  /** A field for choosing the campaign. */
  children?: ReactNode;
}

const firstLines = (name: string, size: PictureSize): Lines => ({
  pixelsPerSquare: pixelsPerSquareInName(name, size) ?? likelyPixelsPerSquare(size),
  offset: [0, 0],
});

function draftOf(file: File, { map, picture, ...doors }: UploadedMap): Draft | undefined {
  if (map) return { kind: "export", map, ...doors };
  return picture && { kind: "picture", file, picture, lines: firstLines(file.name, picture) };
}

/** Or why there can be none. */
function mapOf(draft: Draft): SizedMap | string {
  if (draft.kind === "blank") return { feetPerSquare: USUAL_FEET_PER_SQUARE, width: draft.width, height: draft.height };
  return draft.kind === "export" ? draft.map : mapOver(draft.picture, draft.lines.pixelsPerSquare, draft.lines.offset);
}

function DraftFields({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactNode {
  if (draft.kind === "picture") {
    const { file, picture, lines } = draft;
    return <LineUp {...{ file, lines }} size={picture} onChange={(next) => onChange({ ...draft, lines: next })} />;
  }
  if (draft.kind === "blank") {
    const side = { min: 1, max: MAX_MAP_SIDE };
    return (
      <Grid min={8}>
        <NumberField
          label="Squares across"
          {...side}
          value={draft.width}
          onChange={(width) => onChange({ ...draft, width })}
        />
        <NumberField
          label="Squares down"
          {...side}
          value={draft.height}
          onChange={(height) => onChange({ ...draft, height })}
        />
      </Grid>
    );
  }
  const { map, doors, openDoors } = draft;
  return (
    <>
      <Suspense fallback={<Spinner label="Unrolling the map" />}>
        <MapPreview map={map} />
      </Suspense>
      <Text role="status">{reportText({ ...map, doors, picture: map.picture !== undefined })}.</Text>
      {openDoors > 0 && <Banner tone="warning">{openDoorsText(openDoors)}</Banner>}
    </>
  );
}

/** From a Universal VTT file, a plain picture or a blank grid to a scene with that map. */
export function MapImportDialog(props: MapImportProps): ReactNode {
  const { campaign, sceneId, file, blank, onDone, onMap, onClose, children } = props;
  const { send, cancel, progress } = useUpload();
  const [draft, setDraft] = useState<Draft | undefined>(blank ? BLANK : undefined);
  const [failure, setFailure] = useState<{ file: string; message: string }>();
  const [chosen, choose] = useState(sceneId);
  const [name, setName] = useState("");
  const [busy, setBusy] = useState(false);
  const scene = campaign.scenes.find(({ id }) => id === chosen);
  const map = draft && mapOf(draft);

  async function read(dropped: File): Promise<void> {
    setFailure(undefined);
    const answer = await send("/api/uploads/map", dropped);
    if (!answer) return;
    if (!answer.ok) return setFailure({ file: dropped.name, message: answer.message });
    setName(sceneNameFrom(dropped.name));
    setDraft(draftOf(dropped, answer.value));
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: a file is read once, when it comes
  useEffect(() => void (file && read(file)), [file]);

  async function finish(): Promise<void> {
    if (typeof map !== "object" || busy) return;
    if (onMap) return onMap(map);
    setBusy(true);
    const done = await (scene
      ? layMap({ campaign: campaign.id, scene: scene.id }, map)
      : addMappedScene(campaign, name, map));
    setBusy(false);
    if (done) onDone?.(done);
  }

  function startBlank(): void {
    setName("New map");
    setDraft(BLANK);
  }

  if (!draft) {
    const actions = progress ? (
      <Button onClick={cancel}>Cancel</Button>
    ) : (
      <Button icon={Grid3x3} onClick={startBlank}>
        Start with a blank grid
      </Button>
    );
    const hint = "A Universal VTT file, as from Dungeondraft or Dungeon Alchemist, or a PNG, JPEG or WebP picture.";
    return (
      <Dialog title="Import a map" {...{ onClose, actions }}>
        {failure && (
          <Banner tone="bad" title={`${failure.file} was not imported`}>
            {failure.message}
          </Banner>
        )}
        {progress || <FileDrop label="Drop a map here" hint={hint} accept={MAP_FILES} onFile={read} />}
      </Dialog>
    );
  }

  const scenes = campaign.scenes.map(({ id, name: label }) => ({ value: id, label }));
  const actions = (
    <>
      <Button onClick={() => setDraft(undefined)}>Back</Button>
      <Button type="submit" variant="primary" busy={busy} whyNot={typeof map === "string" ? causeText(map) : undefined}>
        {scene ? (scene.mapped ? "Replace its map" : "Lay the map") : "Make the scene"}
      </Button>
    </>
  );
  const title = { blank: "A blank grid", export: "Import a map", picture: "Line up the grid" }[draft.kind];
  return (
    <Dialog wide={draft.kind !== "blank"} onSubmit={finish} {...{ title, onClose, actions }}>
      <DraftFields draft={draft} onChange={setDraft} />
      {sceneId === undefined && (
        <Grid min={12}>
          {children}
          {scenes.length > 0 && (
            <Select
              label="Scene"
              options={[{ value: NEW_SCENE, label: "A new scene" }, ...scenes]}
              value={scene?.id ?? NEW_SCENE}
              onChange={choose}
            />
          )}
          {!scene && <TextField label="Name" required maxLength={LIMITS.name} value={name} onChange={setName} />}
        </Grid>
      )}
      {scene?.mapped && (
        <Text variant="muted">
          This takes the place of the map of {scene.name}, with its walls and doors. Traps that no longer fit wait to be
          placed again.
        </Text>
      )}
    </Dialog>
  );
}
