import { Delete, RotateCcw } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { isDisguised } from "../../../../engine/fog.ts";
import { linksOf } from "../../../../engine/schema/sheets.ts";
import { counted, listed } from "../../../../engine/schema/words.ts";
import type { Character } from "../../../../engine/state.ts";
import { footprintOf, type Situation } from "../../../../engine/table.ts";
import { type Finding, type TestWalk, testWalk } from "../../../../engine/test-walk.ts";
import { type Square, sameSquare } from "../../../../grid/square.ts";
import type { IsOpen, Terrain } from "../../../../grid/terrain.ts";
import { formatChance } from "../../../../odds/chance.ts";
import type { Overlay } from "../../../board/drawing.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { Disclosure } from "../../../ui/disclosure.tsx";
import { Row, Stack } from "../../../ui/layout.tsx";
import { Select } from "../../../ui/select.tsx";
import { Text } from "../../../ui/text.tsx";
import type { Tone } from "../../../ui/tone.ts";
import { pathThrough } from "../../map/routes.ts";
import { nameOf } from "../../table/tabletop.ts";
import type { MapEditor, Mode } from "../editor.ts";

const toneOf = ({ what }: Finding): Tone => (what === "notices" ? "good" : "danger");
const isSure = ({ chance }: Finding): boolean => chance > 1 - 1e-9;
const halts = ({ what, trap }: Finding): boolean => what === "notices" || trap.sheet.stops;

/** How far they can get in one move: up to the first square on which they are sure to halt. */
function furthest({ findings }: TestWalk): number {
  const soFar = new Map<number, number>();
  for (const finding of findings.filter(halts)) {
    const chance = (soFar.get(finding.trap.id) ?? 0) + finding.chance;
    if (isSure({ ...finding, chance })) return finding.walked;
    soFar.set(finding.trap.id, chance);
  }
  return Number.POSITIVE_INFINITY;
}

/** The way round walls and through doors, as at the table. A secret door is used only where nothing else will do. */
function pathOf(game: Situation, terrain: Terrain, who: Character, stops: readonly Square[]): Square[] | undefined {
  const through = (isOpen: IsOpen): Square[] | undefined =>
    pathThrough(
      footprintOf(who),
      stops.map((at) => ({ at })),
      { canStep: (from, to) => terrain.canStep(from, to, isOpen), hazards: [] },
    );
  return through((door) => !isDisguised(game, door)) ?? through(() => true);
}

function sketchOf(walker: Character, stops: readonly Square[], walk: TestWalk, length: string): Overlay[] {
  const route = { squares: [walker.at, ...walk.route], stops, size: walker.sheet.size };
  const marks = walk.findings.flatMap((finding, place): Overlay[] => {
    const look = { at: finding.at, tone: toneOf(finding) };
    const here = walk.findings.flatMap(({ at }, other) => (sameSquare(at, finding.at) ? other : []));
    const marker: Overlay = { shape: "marker", glyph: finding.what === "notices" ? "target" : "trap", ...look };
    const text = here.map((other) => other + 1).join(", ");
    return here[0] === place
      ? [marker, { shape: "label", text, vital: true, ...look, at: [look.at[0], look.at[1] + 1.6] }]
      : [marker];
  });
  return [{ shape: "route", ...route, tone: "accent", text: length }, ...marks];
}

function Findings({ who, walk, feet }: { who: string; walk: TestWalk; feet(squares: number): string }): ReactNode {
  const { findings, reasons, doors, route } = walk;
  const barred = doors.filter((door) => door.locked || door.secret).length;
  return (
    <>
      <Text>
        {who} walks {feet(route.length)}
        {doors.length > 0 && `, and opens ${counted(doors.length, "door")}`}
        {barred > 0 && ` (${barred} locked or secret)`}.{findings.length === 0 && " No trap is noticed or set off."}
      </Text>
      {findings.length > 0 && (
        <ol className="editor-findings">
          {findings.map((finding) => {
            const { trap, what, walked, chance } = finding;
            const next = what === "sets off" ? linksOf(trap.sheet).map((link) => link.trap) : [];
            const where = walked === 0 ? "at the start" : `after ${feet(walked)}`;
            return (
              <li key={`${trap.id} ${what} ${walked}`}>
                <Badge tone={toneOf(finding)}>{isSure(finding) ? "Certain" : formatChance(chance)}</Badge>{" "}
                {walked > furthest(walk) ? `Going on, ${who}` : who} {what} <strong>{trap.sheet.name}</strong> {where}
                {next.length > 0 && `, and with it ${listed(next)}`}.
              </li>
            );
          })}
        </ol>
      )}
      {reasons.length > 0 && (
        <Disclosure label="Why not" open={findings.length === 0}>
          <Stack as="ul" gap={2}>
            {reasons.map((reason) => (
              <li key={reason}>
                <Text variant="small">{reason}</Text>
              </li>
            ))}
          </Stack>
        </Disclosure>
      )}
    </>
  );
}

export function useWalkMode(editor: MapEditor, walker: Character | undefined, choose: (name: string) => void): Mode {
  const { game, terrain, setRefusal } = editor;
  const [stops, setStops] = useState<readonly Square[]>([]);
  const path = useMemo(() => walker && pathOf(game, terrain, walker, stops), [game, terrain, walker, stops]);
  const walk = useMemo(() => walker && testWalk(game, walker, path ?? stops), [game, walker, path, stops]);
  if (!walker || !walk) return { panel: <Text variant="muted">Add someone to the party first.</Text> };
  const feet = (squares: number): string => `${Number((squares * terrain.feetPerSquare).toFixed(1))}\u00a0ft`;

  function walkTo(who: Character, waypoints: readonly Square[]): void {
    const isOpen = pathOf(game, terrain, who, waypoints) !== undefined;
    setRefusal(isOpen ? undefined : `${nameOf(who)} has no way there, even with every door open.`);
    if (isOpen) setStops(waypoints);
  }

  const panel = (
    <>
      <Select
        label="Who walks"
        hint="Tap squares to draw a route. Nothing in the scene changes."
        options={game.state.characters.map((each) => ({ value: nameOf(each), label: nameOf(each) }))}
        value={nameOf(walker)}
        onChange={choose}
      />
      <Stack role="status" aria-label="What would happen">
        {stops.length > 0 && <Findings who={nameOf(walker)} {...{ walk, feet }} />}
        {walk.blocked && <Text tone="bad">{walk.blocked}</Text>}
      </Stack>
      {stops.length > 0 && (
        <Row>
          <Button size="small" icon={Delete} onClick={() => setStops(stops.slice(0, -1))}>
            Back a step
          </Button>
          <Button size="small" icon={RotateCcw} onClick={() => setStops([])}>
            Start again
          </Button>
        </Row>
      )}
    </>
  );
  return {
    panel,
    character: walker.id,
    sketch: stops.length > 0 ? sketchOf(walker, stops, walk, feet(walk.route.length)) : [],
    onTap: ({ token, square }) =>
      token && stops.length === 0 ? choose(token.name) : walkTo(walker, [...stops, square]),
    onDrop({ piece, to }) {
      const dragged = game.state.characters.find((each) => "token" in piece && nameOf(each) === piece.token) ?? walker;
      choose(nameOf(dragged));
      walkTo(dragged, [to]);
    },
  };
}
