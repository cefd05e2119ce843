import { MapPin } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { isFoggy } from "../../../engine/fog.ts";
import { findCharacter } from "../../../engine/lookup.ts";
import { listed } from "../../../engine/schema/words.ts";
import { partyOf } from "../../../engine/table.ts";
import type { Terrain } from "../../../grid/terrain.ts";
import { squaresSeenBy } from "../../../host/board-feed.ts";
import { Board } from "../../board/board.tsx";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { Button } from "../../ui/button.tsx";
import { Row } from "../../ui/layout.tsx";
import { Select } from "../../ui/select.tsx";
import { Text } from "../../ui/text.tsx";
import { nameOf, useTabletop } from "../table/tabletop.ts";
import { askedFor } from "./asked-for.ts";
import { DeedBar } from "./deed-bar.tsx";
import { FogBar, type FogBrush, FogButton, fogTool } from "./fog-controls.tsx";
import { useGmDrawing } from "./gm-drawing.ts";
import { SeeAs } from "./see-as.tsx";
import { useCues } from "./use-cues.ts";
import { useGmPlay } from "./use-gm-play.ts";
import { usePlacing } from "./use-placing.tsx";

/** Beside characters' ids, which start at 1. */
const GM = 0;
const DISPLAY = -1;

function EyesPicker({ eyes, onChange }: { eyes: number; onChange(eyes: number): void }): ReactNode {
  const { game } = useTabletop();
  const options = [
    { value: GM, label: "See all" },
    ...partyOf(game).map((who) => ({ value: who.id, label: `See as ${nameOf(who)}` })),
    { value: DISPLAY, label: "See as the Display" },
  ];
  return <Select label="See as" hideLabel options={options} value={eyes} onChange={onChange} />;
}

/** The GM's map, with all that is done on it in play. */
export default function TableMap({ terrain }: { terrain: Terrain }): ReactNode {
  const { game, link, table, chosen, trap, play } = useTabletop();
  const part = useGamePart(game.ruleset.id, "board");
  const [eyes, setEyes] = useState(GM);
  const [brush, setBrush] = useState<FogBrush>();
  const whole = useGmDrawing(game, terrain, { selected: chosen.map(({ id }) => id), trap: trap?.id });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a step that shows nobody anything new must not repaint the map
  const veil = useMemo(
    () => (isFoggy(game) ? squaresSeenBy(game, "display") : undefined),
    [game.state.seen, game.stage],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  const overlays = useMemo(
    () => [...whole.overlays, ...table.requests.flatMap((request) => askedFor(game, request))],
    [whole.overlays, table.requests],
  );
  const { drawing, cues } = useCues({ ...whole, overlays, veil }, { log: link.log, wait: table.wait });
  const { leader, aiming, deeds, board } = useGmPlay(terrain, drawing);
  const placing = usePlacing(part?.placeFields ?? [], play);
  const isHeld = link.status !== "online" || table.wait !== null;
  const seer = findCharacter(game, eyes);
  const isSeeingAs = eyes === DISPLAY || seer !== undefined;
  const fogging = brush && { tool: isFoggy(game) ? fogTool(brush, play) : undefined };
  const guidance = leader
    ? `Drag a token or tap squares to move ${chosen.length > 3 ? "the group" : listed(chosen.map(nameOf))}.`
    : "Tap a token to choose who acts.";

  function bar(): ReactNode {
    if (isSeeingAs)
      return <Text variant="muted">This is all that {seer ? nameOf(seer) : "the Display"} is sent of the map.</Text>;
    if (brush) return <FogBar brush={brush} onChange={setBrush} />;
    return (
      placing.active?.bar ?? (
        <DeedBar {...{ deeds, aiming, guidance }} disabled={isHeld}>
          {trap && part?.placeFields && (trap.sheet.unplaced || trap.status === "planned") && (
            <Button icon={MapPin} onClick={() => placing.begin(nameOf(trap), nameOf(trap))}>
              Choose a place for {nameOf(trap)}
            </Button>
          )}
        </DeedBar>
      )
    );
  }

  return (
    <section className="map map-table" aria-label="Map">
      <Row className="map-tools" data-screen-only>
        <EyesPicker eyes={isSeeingAs ? eyes : GM} onChange={setEyes} />
        {!isSeeingAs && <FogButton brush={brush} onChange={setBrush} />}
      </Row>
      {isSeeingAs && <SeeAs situation={game} who={seer} />}
      <div hidden={isSeeingAs}>
        <Board
          label="The whole map"
          overview
          follow={chosen[0] && nameOf(chosen[0])}
          {...{ drawing, cues }}
          {...(!isHeld && (fogging ?? placing.active?.board ?? board))}
        />
      </div>
      {bar()}
    </section>
  );
}
