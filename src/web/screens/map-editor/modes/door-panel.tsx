import type { ReactNode } from "react";
import type { Trap } from "../../../../engine/state.ts";
import type { Segment } from "../../../../grid/geometry.ts";
import { Region } from "../../../../grid/region.ts";
import type { Door } from "../../../../grid/terrain.ts";
import { Button } from "../../../ui/button.tsx";
import { Row } from "../../../ui/layout.tsx";
import { Card } from "../../../ui/panel.tsx";
import { Select } from "../../../ui/select.tsx";
import { Text } from "../../../ui/text.tsx";
import { Switch } from "../../../ui/toggle.tsx";
import type { MapEditor } from "../editor.ts";
import type { EditorPart } from "../editor-part.ts";
import { changeDoor, type DoorFlags, glaze, lineOf, removeDoor, sidesOf } from "../edits/door-edits.ts";
import { cellsIn, layTrap, takeOff } from "../edits/trap-edits.ts";

interface DoorProps {
  editor: MapEditor;
  door: Door;
}

function DoorTrap({ editor, part, door }: DoorProps & { part: EditorPart }): ReactNode {
  const { game, terrain, make } = editor;
  const [near, far] = sidesOf(game, door);
  const isOnDoor = ({ sheet }: Trap): boolean =>
    new Region(cellsIn(sheet, part.trigger)).overlaps(new Region(part.answersToOpening(sheet) ? door.squares : [far]));
  const current = game.state.traps.find(isOnDoor);

  function change(id: number): void {
    const sheet = game.state.traps.find((each) => each.id === id)?.sheet;
    if (sheet) {
      const square = !part.answersToOpening(sheet) ? far : door.segment ? near : (door.squares[0] ?? near);
      const laid = new Map([part.layers[0], part.trigger].map((layer) => [layer, [square]]));
      if (!make(layTrap("trap a door", part, terrain, sheet, laid))) return;
    }
    if (current) make(takeOff(part, terrain, current.sheet));
  }

  if (game.state.traps.length === 0) return <Text variant="small">To trap it, first give this scene a trap.</Text>;
  const when = current && part.answersToOpening(current.sheet) ? "opens the door" : "steps beyond the door";
  return (
    <Select
      label="Trapped with"
      hint={current && `It goes off when someone ${when}.`}
      options={[
        { value: 0, label: "No trap" },
        ...game.state.traps.map(({ id, sheet }) => ({ value: id, label: sheet.name })),
      ]}
      value={current?.id ?? 0}
      onChange={change}
    />
  );
}

export function DoorPanel(props: DoorProps & { part: EditorPart | undefined; onMove(to: Segment): void }): ReactNode {
  const { editor, part, door, onMove } = props;
  const { game, make } = editor;
  function change(flags: DoorFlags): void {
    if (make(changeDoor(game, door, flags))) onMove(lineOf(game, door));
  }
  return (
    <Card title="This door" level={2}>
      <Switch
        label="Locked"
        hint="Only you can open it."
        checked={door.locked}
        onChange={(locked) => change({ locked })}
      />
      <Switch
        label="Secret"
        hint="Players see a wall until you reveal it."
        checked={door.secret}
        onChange={(secret) => change({ secret, ...(secret && { open: false }) })}
      />
      <Switch label="Starts open" checked={door.startsOpen} onChange={(open) => change({ open })} />
      {part && <DoorTrap {...{ editor, part, door }} />}
      <Row>
        <Button size="small" onClick={() => make(removeDoor(door, "wall"))}>
          Wall it up
        </Button>
        <Button size="small" onClick={() => make(removeDoor(door, "gap"))}>
          Leave a gap
        </Button>
        {door.segment && (
          <Button size="small" onClick={() => make(glaze([door]))}>
            Make it a window
          </Button>
        )}
      </Row>
    </Card>
  );
}
