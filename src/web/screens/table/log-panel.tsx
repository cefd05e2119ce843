import { ChevronsDownUp, ChevronsUpDown, ScrollText } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from "react";
import type { Line } from "../../../engine/narration.ts";
import type { LogEntry, Wait } from "../../../host/protocol.ts";
import { IconButton } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { highlights, latestLines } from "../play/latest.ts";
import { Log } from "../play/log.tsx";
import { worded } from "../play/worded.ts";
import { useOneColumn } from "./use-one-column.ts";
import "./log-panel.css";
import { useTabletop } from "./tabletop.ts";

const LARGE_LINES = 4;
const LARGE_LINES_IN_A_COLUMN = 8;

const IN_FULL: Line = { text: "All of that, in order:", tone: "aside" };

const asOneStep = (lines: readonly Line[]): LogEntry[] =>
  lines.map((line, place) => ({ ...line, opens: place === 0 || undefined }));

/** A long step is shown in brief, and then in full. Of one that waits for dice, the last facts matter most. */
function arranged(log: readonly LogEntry[], wait: Wait | null, isStrip: boolean): ComponentProps<typeof Log> {
  if (wait)
    return {
      lines: [...log, ...asOneStep(wait.lines.slice(0, -LARGE_LINES))],
      pending: wait.lines.slice(-LARGE_LINES),
    };
  const latest = latestLines(log, null);
  // A strip shows only its first lines, so it opens with a trap's going off.
  const start = isStrip
    ? Math.max(
        0,
        latest.findIndex(({ tone }) => tone === "danger"),
      )
    : 0;
  const told = latest.slice(start).filter(({ tone }) => tone && tone !== "aside");
  if ((start === 0 && worded(latest).length <= LARGE_LINES + 1) || told.length === 0) return { lines: log };
  return {
    lines: [...log.slice(0, -latest.length), ...asOneStep([IN_FULL, ...latest])],
    pending: highlights(told, isStrip ? LARGE_LINES : LARGE_LINES_IN_A_COLUMN),
  };
}

export function LogPanel(): ReactNode {
  const { link, table, game } = useTabletop();
  const [tall, setTall] = useState(false);
  const lines = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new result is brought into view
  useEffect(() => {
    lines.current?.scrollTo({ top: 0 });
  }, [link.log]);
  const isNarrow = useOneColumn();
  const isStrip = isNarrow || game.stage.terrain !== undefined;
  const { round } = game.state;
  return (
    <Panel
      className="table-log"
      data-strip={isStrip || undefined}
      data-tall={tall || undefined}
      title="Log"
      icon={ScrollText}
      actions={round > 0 && <small>Round {round}</small>}
    >
      {isStrip && (
        <IconButton
          className="table-log-size"
          size="small"
          icon={tall ? ChevronsDownUp : ChevronsUpDown}
          label={tall ? "Show less of the log" : "Show more of the log"}
          onClick={() => setTall(!tall)}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach */}
      <div ref={lines} className="table-log-lines" tabIndex={0}>
        <Log {...arranged(link.log, table.wait, isStrip)} />
      </div>
    </Panel>
  );
}
