import { ChartColumn, Scale } from "lucide-react";
import { memo, type ReactNode, useDeferredValue, useState } from "react";
import { BAND_NAMES, type ThreatBand } from "../../../../engine/odds/odds.ts";
import type { TrapSheet } from "../../../../engine/schema/sheets.ts";
import { capitalised } from "../../../../engine/schema/words.ts";
import type { Trap } from "../../../../engine/state.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { Segmented } from "../../../ui/choices.tsx";
import { Row, Stack } from "../../../ui/layout.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { Text } from "../../../ui/text.tsx";
import { hrefOf } from "../../gm/routes.ts";
import { useIsUnread } from "../form/unread.tsx";
import { useStale } from "../use-stale.ts";
import { useSteady } from "../use-steady.ts";
import { useWorkbench } from "../workbench.ts";
import { OddsChart } from "./chart.tsx";
import { PlansPanel } from "./plans-panel.tsx";
import type { Side } from "./reckoner.ts";
import { bandHint, fitted } from "./tuning.ts";
import { useNextFrame } from "./use-next-frame.ts";
import { asMetBy, useFacing, useOdds } from "./use-odds.ts";
import { FiguresTable, ThreatBadge, Verdict } from "./verdict.tsx";
import type { Judgement } from "./worker.ts";

const SIDES = [
  { value: "party", label: "The party" },
  { value: "monsters", label: "The scene's monsters" },
] as const;

const Charts = memo(function Charts({ charts }: Pick<Judgement, "charts">): ReactNode {
  return charts.map((chart) => <OddsChart key={chart.title} chart={chart} />);
});

const Tables = memo(function Tables({ odds }: Pick<Judgement, "odds">): ReactNode {
  return odds.tables.map((table) => <FiguresTable key={table.title} {...table} />);
});

/** The verdict, the charts and the tables take a frame each, since together they could hold up a key. */
function OneByOne({ judgement, current }: { judgement: Judgement; current: boolean }): ReactNode {
  const charted = useNextFrame(judgement);
  const tabled = useNextFrame(charted);
  return (
    <Panel title="One by one" icon={ChartColumn} {...useStale(!current || tabled !== judgement)}>
      <Charts charts={charted.charts} />
      <Tables odds={tabled.odds} />
    </Panel>
  );
}

interface OddsColumnProps {
  /** Absent while the form has a mistake. */
  trap: Trap | undefined;
  onRetuned(sheet: TrapSheet): void;
  /** The card, which comes after the verdict. */
  children: ReactNode;
}

const Retune = memo(function Retune({
  disabled,
  retune,
}: {
  disabled: boolean;
  retune(band: ThreatBand): void;
}): ReactNode {
  return (
    <Row>
      <Text variant="small">Retune it to</Text>
      {BAND_NAMES.map((band) => (
        <Button
          key={band}
          size="small"
          title={bandHint(band)}
          aria-label={`Retune it to ${band}`}
          disabled={disabled}
          onClick={() => retune(band)}
        >
          {capitalised(band)}
        </Button>
      ))}
    </Row>
  );
});

/** Odds that are out of date are faded from the moment that the form changes. */
export function OddsColumn({ trap, onRetuned, children }: OddsColumnProps): ReactNode {
  const { campaign, scene } = useWorkbench();
  const [chosen, setSide] = useState<Side>("party");
  const hasMonsters = scene.state.characters.some(({ sheet }) => sheet.npc);
  const side = hasMonsters ? chosen : "party";
  const against = useFacing(scene.state, side);
  const isEmpty = against.state.characters.length === 0;
  const { value, problem, ...answer } = useOdds(against, trap && !isEmpty ? asMetBy(side, trap) : undefined);
  const current = !useIsUnread() && answer.current;
  const staleMark = useStale(!current);
  const finish = useSteady((asked: Trap | undefined, sheet: TrapSheet | undefined) => {
    // What was typed meanwhile counts for more.
    if (sheet && asked === trap) onRetuned(sheet);
  });
  const retune = useSteady(async (band: ThreatBand) => finish(trap, await fitted(scene, side, band, trap?.sheet)));
  const drawn = useDeferredValue(trap);
  const standing = drawn ? (
    value && (
      <div {...staleMark}>
        <ThreatBadge threat={value.odds.threat} />
      </div>
    )
  ) : (
    <Text variant="small">Waiting: the form has a mistake</Text>
  );
  return (
    <>
      {value && !isEmpty && (
        <p className="workshop-glance" {...staleMark}>
          <ThreatBadge threat={value.odds.threat} /> {value.odds.verdict}
        </p>
      )}
      <Panel title="Odds" icon={Scale} actions={!isEmpty && standing} aria-busy={!current && !isEmpty}>
        {hasMonsters && <Segmented label="Against" hideLabel wide options={SIDES} value={side} onChange={setSide} />}
        {isEmpty ? (
          <Row justify="between">
            <Text variant="muted">Add your party to see what this does to them.</Text>
            <LinkButton href={hrefOf(campaign.id, "party")}>Add the party</LinkButton>
          </Row>
        ) : (
          <>
            <Stack gap={2} {...staleMark}>
              {value ? (
                <Verdict odds={value.odds} />
              ) : (
                <Text tone={problem ? "warning" : undefined}>{problem ?? "Working it out…"}</Text>
              )}
            </Stack>
            {scene.ruleset.generator && <Retune disabled={!drawn} retune={retune} />}
          </>
        )}
      </Panel>
      {children}
      {value && !isEmpty && <OneByOne judgement={value} current={current} />}
      {scene.ruleset.tactics && !isEmpty && <PlansPanel against={against} trap={drawn} current={current} />}
    </>
  );
}
