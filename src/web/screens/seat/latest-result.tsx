import { Footprints } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Panel } from "../../ui/panel.tsx";
import { Text } from "../../ui/text.tsx";
import { highlights } from "../play/latest.ts";
import { LoggedStep, stepsOf } from "../play/log.tsx";
import { worded } from "../play/worded.ts";
import { useSeat } from "./seat-context.ts";

const MOST_LINES = 5;
const MOST_LINES_UNDER_A_MAP = 3;

/**
 * The last result stays while moves and declarations come in under it. The page
 * comes to it for a trap going off, and for this player's own dice.
 */
export function LatestResult(): ReactNode {
  const { link, table, view } = useSeat();
  const { name } = view.self;
  const steps = [...stepsOf(link.log), table.wait?.lines ?? []].filter((step) => step.length > 0);
  const last = steps.at(-1) ?? [];
  const lines = steps.findLast((step) => step.some(({ die, tone }) => die || tone)) ?? last;
  const most = view.mapped ? MOST_LINES_UNDER_A_MAP : MOST_LINES;
  const shown = highlights(lines, most, name);
  const urgent = lines.findLast(({ tone, die, text }) => tone === "danger" || (die && text.includes(name)));
  const panel = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new result moves the page
  useEffect(() => {
    if (urgent && !table.wait?.prompts.length) panel.current?.scrollIntoView({ block: "nearest" });
  }, [urgent]);
  return (
    <div ref={panel} role="status" className="seat-latest">
      {lines.length === 0 && !view.mapped && view.traps.length === 0 && (
        <Panel title="All seems quiet" icon={Footprints}>
          <Text variant="muted">Say what you do with the buttons below. What happens shows here.</Text>
        </Panel>
      )}
      {lines.length > 0 && (
        <Panel aria-label="Just now" tone={lines.some(({ tone }) => tone === "danger") ? "danger" : undefined}>
          <LoggedStep key={steps.indexOf(lines)} lines={shown} latest />
          {shown.length === most && worded(lines).length > most && (
            <Text variant="small">The rest is in your log.</Text>
          )}
          {last !== lines && <Text variant="small">Then: {highlights(last, 1, name)[0]?.text}</Text>}
        </Panel>
      )}
    </div>
  );
}
