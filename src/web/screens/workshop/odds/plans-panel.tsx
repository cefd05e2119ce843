import { proxy } from "comlink";
import { Route } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import { formatMean } from "../../../../engine/odds/odds-text.ts";
import { listed } from "../../../../engine/schema/words.ts";
import type { PlanReport } from "../../../../engine/simulation/comparison.ts";
import { type SimulationReport, USUAL_RUNS } from "../../../../engine/simulation/simulation.ts";
import type { Trap } from "../../../../engine/state.ts";
import { formatChance } from "../../../../odds/chance.ts";
import { Progress } from "../../../ui/bars.tsx";
import { Button } from "../../../ui/button.tsx";
import { Stack } from "../../../ui/layout.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { Text } from "../../../ui/text.tsx";
import { useStale } from "../use-stale.ts";
import { startThread, type Thread } from "./reckoner.ts";
import { type Facing, questionOf } from "./use-odds.ts";
import { FiguresTable } from "./verdict.tsx";
import type { Reckoned } from "./worker.ts";

const COLUMNS: Readonly<Record<string, (plan: PlanReport) => string>> = {
  Plan: ({ title }) => title,
  "Gets past": ({ getsPast }) => formatChance(getsPast.value),
  "Goes off": ({ goesOff }) => formatChance(goesOff.value),
  Stopped: ({ stopped }) => formatChance(stopped.value),
  "Any down": ({ someoneDown }) => formatChance(someoneDown.value),
  Damage: ({ damage }) => formatMean(damage.value),
  Rounds: ({ rounds }) => formatMean(rounds.value),
};

function Comparison({ plans, best, runs, notes, current }: SimulationReport & { current: boolean }): ReactNode {
  const titles = (ids: readonly string[]): string =>
    listed(
      plans.filter(({ id }) => ids.includes(id)).map(({ title }) => `“${title}”`),
      "or",
    );
  const margin = Math.max(
    ...plans
      .flatMap(({ getsPast, goesOff, stopped, someoneDown }) => [getsPast, goesOff, stopped, someoneDown])
      .map(({ low, high }) => (high - low) / 2),
  );
  return (
    <Stack {...useStale(!current)}>
      <Text className="workshop-verdict" role="status">
        {best ? `The best plan is ${titles([best.id])}.` : "No plan ever got them past."}
        {best && best.closeTo.length > 0 && ` These runs cannot tell it from ${titles(best.closeTo)}.`}
      </Text>
      <FiguresTable
        title={`${runs.toLocaleString("en")} runs of each plan`}
        columns={Object.keys(COLUMNS)}
        rows={plans.map((plan) => Object.values(COLUMNS).map((cell) => cell(plan)))}
      />
      <Text variant="small">
        Damage and rounds are means, for all of them together. Each chance is within about {(margin * 100).toFixed(1)}{" "}
        points. {notes.join(" ")}
      </Text>
    </Stack>
  );
}

interface PlansProps {
  against: Facing;
  trap: Trap | undefined;
  /** The form still says what `trap` does. */
  current: boolean;
}

/** A simulation has a thread of its own, so that the exact odds never wait for it and it can be stopped at once. */
export const PlansPanel = memo(function PlansPanel({ against, trap, current }: PlansProps): ReactNode {
  const question = trap && questionOf(against, trap);
  const [run, setRun] = useState<{
    question: string | undefined;
    progress?: number;
    result?: Reckoned<SimulationReport>;
  }>();
  const thread = useRef<Thread>(undefined);
  if (run && run.question !== question) setRun(undefined);
  const isRunning = run?.progress !== undefined;
  useEffect(() => (isRunning ? () => thread.current?.stop() : undefined), [isRunning]);

  async function compare(): Promise<void> {
    if (!trap) return;
    thread.current = startThread();
    setRun({ question, progress: 0 });
    const onProgress = proxy((progress: number) =>
      setRun((now) => (now?.progress === undefined ? now : { ...now, progress })),
    );
    const result = await thread.current.run((reckoner) =>
      reckoner.simulate(against.state, trap.sheet, USUAL_RUNS, onProgress),
    );
    setRun({ question, result });
  }

  const button = (
    <Button size="small" disabled={!trap} onClick={isRunning ? () => setRun(undefined) : compare}>
      {isRunning ? "Stop" : "Compare plans"}
    </Button>
  );
  return (
    <Panel title="Plans" subtitle="Each way of meeting it, played out by the rules." icon={Route} actions={button}>
      {isRunning && <Progress label="Playing each plan" value={run.progress ?? 0} />}
      {run?.result?.value && <Comparison {...run.result.value} current={current} />}
      {run?.result?.problem && <Text tone="warning">{run.result.problem}</Text>}
    </Panel>
  );
});
