import { Blinds, BrickWall, DoorClosed, Eraser, Hand, Mountain, Shapes, Shovel } from "lucide-react";
import { useMemo, useState } from "react";
import { counted } from "../../../../engine/schema/words.ts";
import type { Point } from "../../../../grid/geometry.ts";
import type { Cells, Rectangle } from "../../../../grid/region.ts";
import type { DrawnDoor } from "../../../board/drawing.ts";
import type { Tap, Tool } from "../../../board/gestures.ts";
import { Button } from "../../../ui/button.tsx";
import { Segmented } from "../../../ui/choices.tsx";
import { Text } from "../../../ui/text.tsx";
import { Switch } from "../../../ui/toggle.tsx";
import type { MapEditor, Mode } from "../editor.ts";
import type { EditorPart } from "../editor-part.ts";
import { doorKey, glaze, sidesOf } from "../edits/door-edits.ts";
import type { Edit } from "../edits/edit.ts";
import {
  drawWalls,
  edgeNear,
  eraseAlong,
  eraseWithin,
  outlinesNear,
  outlinesOf,
  solidify,
} from "../edits/wall-edits.ts";
import { DoorPanel } from "./door-panel.tsx";
import { SHAPES, type Shape } from "./shapes.ts";

const TOOLS = [
  {
    value: "move",
    label: "Move",
    icon: Hand,
    help: "Drag the map or a character. Tap a door to lock, trap or hide it.",
  },
  { value: "floor", label: "Floor", icon: Shovel, help: "Drag to dig out rock." },
  { value: "rock", label: "Rock", icon: Mountain, help: "Drag to fill squares with rock." },
  { value: "erase", label: "Erase", icon: Eraser, help: "Rub out walls, doors, windows and outlines." },
  { value: "wall", label: "Wall", icon: BrickWall, help: "Drag from end to end, or tap the side of a square." },
  {
    value: "door",
    label: "Door",
    icon: DoorClosed,
    help: "Tap a wall or rock, or drag a wider door. Tap a door to change it.",
  },
  { value: "window", label: "Window", icon: Blinds, help: "Drawn like a wall. It stops steps, but not sight." },
  {
    value: "solid",
    label: "Outlines",
    icon: Shapes,
    help: "An object's outline stops nothing. Tap one to make it a wall.",
  },
] as const;

/** In squares. */
const FREE_SNAP = 0.05;
const RUBBER_SNAP = 0.25;

export const isBare = ({ map, terrain }: MapEditor): boolean => !terrain.floor.hasSolids && !map.walls && !map.picture;

/** All but a small room round each character, who must have somewhere to stand. */
function fillWithRock({ game, terrain: { width, height } }: MapEditor): Edit {
  const floor = game.state.characters.map(
    ({ at: [x, y], sheet: { size } }): Rectangle => ({
      from: [Math.max(x - 1, 0), Math.max(y - 1, 0)],
      to: [Math.min(x + size, width - 1), Math.min(y + size, height - 1)],
    }),
  );
  return { label: "paint rock", step: { do: "edit", rock: [{ from: [0, 0], to: [width - 1, height - 1] }], floor } };
}

export function useDrawingMode(editor: MapEditor, part: EditorPart | undefined): Mode {
  const { map, terrain, make } = editor;
  const [chosen, choose] = useState<(typeof TOOLS)[number]["value"]>("move");
  const [shape, setShape] = useState<Shape>("rectangle");
  const [snaps, setSnaps] = useState(true);
  const [picked, pick] = useState<string>();
  const outlines = useMemo(() => outlinesOf(map), [map]);
  const door = terrain.doors.find(({ key }) => key === picked);
  const openDoors = terrain.doors.filter(({ startsOpen }) => startsOpen);
  const isLine = chosen === "wall" || chosen === "door" || chosen === "window";
  const pickDoor = (drawn: Pick<DrawnDoor, "squares" | "segment"> | undefined): void => pick(drawn && doorKey(drawn));

  function paint(mark: "rock" | "floor" | "door", cells: Cells): boolean {
    return make({ label: mark === "door" ? "draw a door" : `paint ${mark}`, step: { do: "edit", [mark]: cells } });
  }

  function drawLine(from: Point, to: Point): void {
    if (!isLine || !make(drawWalls(`draw a ${chosen}`, [{ kind: chosen, points: [from, to] }]))) return;
    if (chosen === "door") pickDoor({ squares: [], segment: { from, to } });
  }

  function toolInHand(): Tool | undefined {
    if (isLine) return { kind: "line", snap: snaps ? 1 : FREE_SNAP, onStroke: drawLine };
    if (chosen === "rock" || chosen === "floor")
      return { kind: shape, onStroke: (cells: Cells) => paint(chosen, cells) };
    if (chosen !== "erase") return undefined;
    if (shape === "rectangle")
      return { kind: shape, tone: "bad", onStroke: (cells) => make(eraseWithin(map, terrain, cells)) };
    return {
      kind: "line",
      tone: "bad",
      snap: RUBBER_SNAP,
      onStroke: (from, to) => make(eraseAlong(map, terrain, { from, to })),
    };
  }

  function onTap({ square, point, door: tapped }: Tap): void {
    const isInMiddle = point.every((place) => Math.abs((place % 1) - 0.5) < 0.3);
    if (chosen === "erase") make(eraseAlong(map, terrain, { from: point, to: point }));
    else if (chosen === "solid") make(solidify(outlinesNear(map, point)));
    else if (chosen === "move" || (chosen === "door" && tapped)) pickDoor(tapped);
    else if (chosen !== "door" || !isInMiddle || !terrain.isRock(square)) drawLine(...edgeNear(point));
    else if (paint("door", [square])) pickDoor({ squares: [square] });
  }

  const panel = (
    <>
      <Segmented
        className="editor-tools"
        label="Tool"
        hideLabel
        wide
        options={TOOLS.filter(({ value }) => value !== "solid" || outlines.length > 0 || chosen === value)}
        value={chosen}
        onChange={(tool) => {
          choose(tool);
          pick(undefined);
          if (tool === "erase") setShape("brush");
          else if (chosen === "erase") setShape("rectangle");
        }}
      />
      <Text variant="small">{TOOLS.find(({ value }) => value === chosen)?.help}</Text>
      {(chosen === "rock" || chosen === "floor" || chosen === "erase") && (
        <Segmented label="Shape" hideLabel wide options={SHAPES} value={shape} onChange={setShape} />
      )}
      {isLine && <Switch label="Snap to the grid" checked={snaps} onChange={setSnaps} />}
      {chosen === "solid" && outlines.length > 0 && (
        <Button onClick={() => make(solidify(outlines))}>Turn {counted(outlines.length, "outline")} into walls</Button>
      )}
      {isBare(editor) && (
        <Button
          icon={Mountain}
          hint="Then dig rooms with Floor"
          onClick={() => make(fillWithRock(editor)) && choose("floor")}
        >
          Start from solid rock
        </Button>
      )}
      {chosen === "window" && openDoors.length > 0 && (
        <Button hint="Some map makers save a window as one" onClick={() => make(glaze(openDoors))}>
          Turn {counted(openDoors.length, "open door")} into {openDoors.length > 1 ? "windows" : "a window"}
        </Button>
      )}
      {door && <DoorPanel {...{ editor, part, door }} onMove={(segment) => pickDoor({ squares: [], segment })} />}
    </>
  );
  const sketch: Mode["sketch"] = door && [
    {
      shape: "region",
      cells: door.segment ? sidesOf(editor.game, door) : door.squares,
      look: "outline",
      tone: "accent",
    },
  ];
  return { panel, tool: toolInHand(), onTap, sketch };
}
