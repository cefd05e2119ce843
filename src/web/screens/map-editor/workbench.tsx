import { BrickWall, Eye, Footprints, Skull, Users, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { findCharacter } from "../../../engine/lookup.ts";
import { partyOf } from "../../../engine/table.ts";
import { Board } from "../../board/board.tsx";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { Banner } from "../../ui/banner.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useGmDrawing } from "../map/gm-drawing.ts";
import type { MapEditor } from "./editor.ts";
import { useCharactersMode } from "./modes/characters.tsx";
import { isBare, useDrawingMode } from "./modes/drawing.tsx";
import { PlayersEyes } from "./modes/players-eyes.tsx";
import { useTrapsMode } from "./modes/traps.tsx";
import { useWalkMode } from "./modes/walk.tsx";

const MODES = [
  { value: "draw", label: "Draw", icon: BrickWall },
  { value: "traps", label: "Traps", icon: Skull },
  { value: "characters", label: "Characters", icon: Users },
  { value: "walk", label: "Test walk", icon: Footprints },
  { value: "see", label: "See as", icon: Eye },
] as const;

/** `trapName` is the trap to begin with, if the address names one. */
export function Workbench({ editor, trapName }: { editor: MapEditor; trapName: string | undefined }): ReactNode {
  const { game, terrain, refusal, setRefusal } = editor;
  const part = useGamePart(game.ruleset.id, "editor");
  const hasTrapsToPlace = !isBare(editor) && game.state.traps.some(({ sheet }) => sheet.unplaced);
  const [shown, show] = useState<(typeof MODES)[number]["value"]>(
    trapName !== undefined || hasTrapsToPlace ? "traps" : "draw",
  );
  const [chosen, choose] = useState("");
  const character = findCharacter(game, chosen) ?? partyOf(game)[0] ?? game.state.characters[0];
  const modes = {
    draw: useDrawingMode(editor, part),
    traps: useTrapsMode(editor, part, trapName),
    characters: useCharactersMode(editor, character, choose),
    walk: useWalkMode(editor, shown === "walk" ? character : undefined, choose),
  };
  const { panel, character: selected, trap, ...gestures } = modes[shown === "see" ? "draw" : shown];
  const look = { selected: selected === undefined ? [] : [selected], trap, movableTraps: shown === "traps" };
  const drawing = useGmDrawing(game, terrain, look);
  const inked = useMemo(() => ({ ...drawing.ground, inked: true }), [drawing.ground]);
  const title = MODES.find(({ value }) => value === shown)?.label;
  return (
    <div className="editor-workbench">
      <Segmented
        className="editor-modes"
        label="What to do"
        hideLabel
        wide
        options={MODES}
        value={shown}
        onChange={(mode) => {
          show(mode);
          setRefusal(undefined);
        }}
      />
      {shown === "see" ? (
        <PlayersEyes {...{ editor, character, choose }} />
      ) : (
        <>
          <Board
            label="The map"
            drawing={shown === "draw" ? { ...drawing, ground: inked } : drawing}
            onDrop={modes.characters.onDrop}
            {...gestures}
          >
            {refusal && (
              <div className="editor-refusal" role="alert">
                <Banner
                  tone="bad"
                  actions={<IconButton icon={X} label="Dismiss" size="small" onClick={() => setRefusal(undefined)} />}
                >
                  {refusal}
                </Banner>
              </div>
            )}
          </Board>
          <Panel className="editor-panel" role="region" aria-label={title}>
            {panel}
          </Panel>
        </>
      )}
    </div>
  );
}
