import { Eraser, Hammer, Hand, MapPinOff, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { findTrap } from "../../../../engine/lookup.ts";
import { looseField } from "../../../../engine/schema/tidy.ts";
import type { Trap } from "../../../../engine/state.ts";
import { type Cells, cellsOf, Region } from "../../../../grid/region.ts";
import type { Carry, Tap } from "../../../board/gestures.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { Segmented } from "../../../ui/choices.tsx";
import { Grid, Row } from "../../../ui/layout.tsx";
import { NumberField } from "../../../ui/number-field.tsx";
import { Text } from "../../../ui/text.tsx";
import { hrefOf } from "../../gm/routes.ts";
import type { MapEditor, Mode } from "../editor.ts";
import type { EditorPart, TrapLayer } from "../editor-part.ts";
import { placeCharacter } from "../edits/character-edits.ts";
import { cellsIn, cellsWithout, layTrap, takeOff } from "../edits/trap-edits.ts";
import { ChainPanel } from "./chain-panel.tsx";
import { PieceList } from "./piece-list.tsx";
import { SHAPES } from "./shapes.ts";

const TOOLS = [
  ...SHAPES,
  { value: "erase", label: "Erase", icon: Eraser },
  { value: "move", label: "Move", icon: Hand },
] as const;

function TrapDetails({
  editor,
  part,
  trap: { sheet },
}: {
  editor: MapEditor;
  part: EditorPart;
  trap: Trap;
}): ReactNode {
  const { ids, terrain, make } = editor;
  return (
    <>
      {part.ranges.length > 0 && (
        <Grid min={7}>
          {part.ranges.map(({ field, label }) => (
            <NumberField
              key={field}
              {...{ label, unit: "ft", min: 0, commitOnBlur: true }}
              value={Number(looseField(sheet, field))}
              onChange={(feet) =>
                make({ label: "change a range", step: { do: "adjust", trap: sheet.name, set: { [field]: feet } } })
              }
            />
          ))}
        </Grid>
      )}
      <ChainPanel {...{ editor, sheet }} />
      <Row>
        <LinkButton size="small" icon={Hammer} href={hrefOf(ids.campaign, "workshop", ids.scene, sheet.name)}>
          Workshop
        </LinkButton>
        {!sheet.unplaced && (
          <Button size="small" icon={MapPinOff} onClick={() => make(takeOff(part, terrain, sheet))}>
            Take off the map
          </Button>
        )}
      </Row>
    </>
  );
}

export function useTrapsMode(editor: MapEditor, part: EditorPart | undefined, first: string | undefined): Mode {
  const { ids, game, terrain, make } = editor;
  const traps = game.state.traps.toSorted((one, other) => Number(!one.sheet.unplaced) - Number(!other.sheet.unplaced));
  // By name, since a stored scene's pieces are numbered afresh whenever it is read.
  const [chosen, setChosen] = useState(first ?? traps[0]?.sheet.name ?? "");
  const [layerLabel, setLayer] = useState<string>();
  const [tool, setTool] = useState<(typeof TOOLS)[number]["value"]>("brush");
  const trap = findTrap(game, chosen) ?? traps[0];
  const adding = (
    <LinkButton icon={Plus} variant={trap ? "secondary" : "primary"} href={hrefOf(ids.campaign, "workshop", ids.scene)}>
      Build a trap
    </LinkButton>
  );
  if (!trap || !part) {
    const why = trap ? "This game's traps are placed in the scene's file." : "This scene has no traps yet.";
    // biome-ignore format: one line
    return { panel: <><Text variant="muted">{why}</Text>{adding}</> };
  }
  const { sheet } = trap;
  const { layers } = part;
  const layer = (!sheet.unplaced && layers.find(({ label }) => label === layerLabel)) || layers[0];
  const paints = layer.holds === "squares";
  const held = cellsIn(sheet, layer);

  function choose({ sheet: { name } }: Trap): void {
    setChosen(name);
    setLayer(undefined);
  }

  const lay = (cells: Cells, target = trap, on: TrapLayer = layer): void => {
    const label = `${on.holds === "squares" ? "paint" : "place"} ${target.sheet.name}`;
    if (make(layTrap(label, part, terrain, target.sheet, new Map([[on, cells]])))) setChosen(target.sheet.name);
  };

  function onTap({ square }: Tap): void {
    const tapped = traps.find((each) => new Region(cellsIn(each.sheet, layers[0])).has(square));
    // A trap that is on the map already is seldom wanted on top of another.
    if (tapped && (paints || (layer === layers[0] && !sheet.unplaced))) choose(tapped);
    else if (!paints) lay([square]);
  }

  function onDrop({ piece, to }: Carry): void {
    if ("token" in piece) return void make(placeCharacter(editor, piece.token, to));
    const [marker, id] = piece.marker.split(":");
    const [carried, on] = [findTrap(game, Number(id)), layers.find((each) => each.marker === marker)];
    if (carried && on) lay([to], carried, on);
  }

  const onStroke = (cells: Cells): void =>
    lay(tool === "erase" ? cellsWithout(held, cells) : cellsOf([...held, ...cells]));
  const panel = (
    <>
      <Text variant="eyebrow" as="h2">
        {sheet.name}
      </Text>
      <Segmented
        label="What to paint"
        hideLabel
        wide
        options={layers.map((each) => ({
          value: each.label,
          label: each.label,
          disabled: sheet.unplaced && each !== layers[0],
        }))}
        value={layer.label}
        onChange={setLayer}
      />
      {paints && (
        <Segmented
          className="editor-tools"
          label="Tool"
          hideLabel
          wide
          options={TOOLS}
          value={tool}
          onChange={setTool}
        />
      )}
      <Row wrap={false} justify="between">
        <Text variant="small">
          {sheet.unplaced && <strong>Not on the map yet. </strong>}
          {layer.hint} {paints ? held.length === 0 && "Drag over them on the map." : "Tap a square to put it there."}
        </Text>
        {layer !== layers[0] && held.length > 0 && (
          <Button size="small" aria-label={`Clear the ${layer.label.toLowerCase()}`} onClick={() => lay([])}>
            Clear
          </Button>
        )}
      </Row>
      <TrapDetails {...{ editor, part, trap }} />
      <PieceList
        label="Traps"
        pieces={traps}
        chosen={trap}
        onChoose={choose}
        noteOf={(each) => each.sheet.unplaced && "Not placed"}
      />
      {adding}
    </>
  );
  const kind = tool === "rectangle" ? tool : "brush";
  const inHand =
    paints && tool !== "move"
      ? ({ kind, tone: tool === "erase" ? "neutral" : layer.tone, onStroke } as const)
      : undefined;
  return { panel, tool: inHand, onTap, onDrop, trap: trap.id };
}
