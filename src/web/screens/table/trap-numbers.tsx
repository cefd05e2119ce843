import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { type CardEntry, type CardStat, cardOf } from "../../../engine/card.ts";
import type { Trap } from "../../../engine/state.ts";
import { Grid } from "../../ui/layout.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Stat } from "../../ui/stat.tsx";
import { Entries } from "../play/entries.tsx";
import { withoutSquares } from "../play/wording.ts";
import { nameOf, useTabletop } from "./tabletop.ts";

/** The map is at hand, and shows squares better than words do. */
const inPlay = ({ label, text }: CardEntry): CardEntry[] =>
  label === "Place" ? [] : [{ label, text: withoutSquares(text) }];

function TrapStat({ trap, stat }: { trap: Trap; stat: CardStat }): ReactNode {
  const { play } = useTabletop();
  const { label, value, working, override } = stat;
  if (!override) return <Stat {...{ label, value, working }} />;
  const set = (to: number | null): unknown =>
    play({ do: "adjust", trap: nameOf(trap), set: { overrides: { [override.field]: to } } });
  return (
    <Stat
      {...{ label, value, working }}
      number={override.value}
      overridden={override.active}
      onOverride={set}
      onReset={() => set(null)}
    />
  );
}

const CARD_ID = "trap-card";

/** The few numbers that are always in view, which lead to the whole card. */
export function KeyNumbers({ trap }: { trap: Trap }): ReactNode {
  const { game, panels } = useTabletop();
  const stats = cardOf(game, trap).stats.filter(({ label }) => panels.keyStats?.includes(label));
  if (stats.length === 0) return null;
  return (
    <button
      type="button"
      className="table-key-numbers"
      title="Show the whole card"
      onClick={() => document.getElementById(CARD_ID)?.scrollIntoView()}
    >
      {stats.map(({ label, value }) => (
        <span key={label}>
          <small>{label}</small> {value}{" "}
        </span>
      ))}
    </button>
  );
}

/** The trap's card. Each number shows its sum, and a tap overrides it. */
export function TrapNumbers({ trap }: { trap: Trap }): ReactNode {
  const { kind, stats, entries, texts } = cardOf(useTabletop().game, trap);
  return (
    <Panel id={CARD_ID} title="The trap's card" subtitle={kind} icon={BookOpen}>
      {texts.length > 0 && <Entries entries={texts} />}
      <Grid min={7}>
        {stats.map((stat) => (
          <TrapStat key={`${trap.id}/${stat.label}`} {...{ trap, stat }} />
        ))}
      </Grid>
      <Entries entries={entries.flatMap(inPlay)} />
    </Panel>
  );
}
