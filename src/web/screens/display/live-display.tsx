import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import type { KnownTrap, SeatView } from "../../../engine/views.ts";
import type { LogEntry, Wait } from "../../../host/protocol.ts";
import type { SeatBoard } from "../../../host/seat-board.ts";
import { Badge } from "../../ui/badge.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Stack } from "../../ui/layout.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Text } from "../../ui/text.tsx";
import { WatchedMap } from "../map/lazy-maps.tsx";
import { Figures } from "../play/figures.tsx";
import { highlights, latestLines } from "../play/latest.ts";
import { byConcern, type Likeness } from "../play/likeness.tsx";
import { Log } from "../play/log.tsx";

const LATEST_LINES = 8;
const LATEST_LINES_BESIDE_A_MAP = 4;
const EARLIER_LINES = 12;
/** With the line for monsters. A bigger party is drawn smaller. */
const FIGURES_THAT_FIT = 5.5;

/** `brief` is its standing and its clue. `facts` adds what is known of it, and `whole` says again how it went off. */
type Detail = "brief" | "facts" | "whole";

function detailAt(place: number, { mapped, traps }: SeatView): Detail {
  if (place === 0) return mapped ? "facts" : "whole";
  return mapped || traps.length > 2 ? "brief" : "facts";
}

function TrapPanel({ trap, game, detail }: { trap: KnownTrap; game: Likeness; detail: Detail }): ReactNode {
  const { label, tone, over } = game.standing(trap);
  return (
    <article className="ui-panel display-trap" data-detail={detail} data-tone={tone === "danger" ? tone : undefined}>
      <Badge tone={tone}>{label}</Badge>
      <Text variant={detail === "brief" ? undefined : "aloud"}>{trap.seen}</Text>
      {detail === "whole" && trap.description && <Text variant="muted">{trap.description}</Text>}
      {detail !== "brief" && !over && <game.TrapFacts trap={trap} />}
    </article>
  );
}

interface LiveDisplayProps {
  view: SeatView;
  board: SeatBoard | null;
  game: Likeness;
  log: readonly LogEntry[];
  wait: Wait | null;
}

/** Nobody scrolls a TV, so each column has what matters most at its top. */
export function LiveDisplay({ view, board, game, log, wait }: LiveDisplayProps): ReactNode {
  const latest = latestLines(log, wait);
  const earlier = latest === wait?.lines ? log : log.slice(0, log.length - latest.length);
  return (
    <div className="display-columns" data-mapped={view.mapped || undefined}>
      <Panel aria-label="Party" className="display-party">
        <Stack style={{ zoom: view.mapped ? 1 : Math.min(1, FIGURES_THAT_FIT / (view.party.length + 1)) }}>
          <Figures view={view} game={game} />
        </Stack>
      </Panel>
      {board && <WatchedMap label="The map" {...{ board, view, log, wait }} />}
      <section aria-label="Known traps" className="display-traps">
        {byConcern(view.traps, game).map((trap, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the Display is sent no name for a trap, and a panel holds no state
          <TrapPanel key={place} trap={trap} game={game} detail={detailAt(place, view)} />
        ))}
        {view.traps.length === 0 && !view.mapped && (
          <EmptyState title="All seems quiet" icon={Footprints}>
            A trap shows here once the whole party knows of it.
          </EmptyState>
        )}
      </section>
      <Panel aria-label="Latest" className="display-latest">
        <Log
          lines={earlier.slice(-EARLIER_LINES)}
          pending={highlights(latest, view.mapped ? LATEST_LINES_BESIDE_A_MAP : LATEST_LINES)}
        />
      </Panel>
    </div>
  );
}
