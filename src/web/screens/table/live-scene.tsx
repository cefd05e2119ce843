import { type ReactNode, useState } from "react";
import type { Game, StepInput } from "../../../engine/game.ts";
import type { Kinds, Ruleset } from "../../../engine/ruleset.ts";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { Page, Stack } from "../../ui/layout.tsx";
import { TableMap } from "../map/lazy-maps.tsx";
import { DicePrompts } from "../play/dice-prompts.tsx";
import { withoutSquares } from "../play/wording.ts";
import type { Form } from "./forms/form.ts";
import { FormDialog } from "./forms/form-dialog.tsx";
import { LogPanel } from "./log-panel.tsx";
import { PartyPanel } from "./party-panel.tsx";
import { plainPanels } from "./plain-panels.tsx";
import { Requests } from "./requests.tsx";
import "./table.css";
import { type Tabletop, TabletopContext } from "./tabletop.ts";
import { SeatsBanner, Toolbar } from "./toolbar.tsx";
import { TrapNumbers } from "./trap-numbers.tsx";
import { TrapPanel } from "./trap-panel.tsx";
import { useBonuses } from "./use-bonuses.ts";
import { useGame } from "./use-game.ts";
import { useSelection } from "./use-selection.ts";

function whyNot(game: Game, step: StepInput<Kinds>): string | undefined {
  const who = "who" in step ? step.who : undefined;
  if (Array.isArray(who) && who.length === 0) return "Nobody is up.";
  const refusal = game.whyNot(step);
  // The rules word this one for a player, who must not learn whether the trap exists.
  return refusal?.reason === "unknown-trap" && who
    ? `${who} does not know of it.`
    : refusal && withoutSquares(refusal.message);
}

type LiveSceneProps = Pick<Tabletop, "campaign" | "link" | "table"> & { ruleset: Ruleset };

export function LiveScene({ campaign, link, table, ruleset }: LiveSceneProps): ReactNode {
  const panels = useGamePart(ruleset.id, "table") ?? plainPanels;
  const game = useGame(ruleset, table.state, link.changes);
  const selection = useSelection(game, panels);
  const bonuses = useBonuses(`${campaign.id}/${table.run}`, link.log);
  const [form, ask] = useState<Form>();

  function play(bare: StepInput<Kinds>, requests?: readonly string[]): Promise<boolean> {
    const step = bonuses.held.length > 0 ? { ...bare, bonuses: bonuses.held } : bare;
    return link.send(
      requests ? { type: "decide", requests: [...requests], accepts: true, step } : { type: "step", step },
    );
  }

  async function playEach(steps: readonly StepInput<Kinds>[]): Promise<boolean> {
    const [first, second] = steps;
    return !first || play(second ? { do: "together", steps: [...steps] } : first);
  }

  const tabletop: Tabletop = {
    campaign,
    game,
    link,
    table,
    panels,
    ...selection,
    play,
    playEach,
    ask,
    whyNot: (step) => whyNot(game, step),
  };
  const { terrain } = game.stage;
  const offline = link.status !== "online";
  // A step sent now would wait unseen behind the dice.
  const held = offline || table.wait !== null;
  return (
    <TabletopContext value={tabletop}>
      <Page
        width="full"
        className="table-page"
        title={game.state.setting.name ?? campaign.name}
        actions={<Toolbar bonuses={bonuses} />}
      >
        <div className="table-columns" data-mapped={terrain ? true : undefined}>
          <div className="table-party" inert={held}>
            <PartyPanel />
          </div>
          {terrain && (
            <div className="table-map">
              <TableMap terrain={terrain} />
            </div>
          )}
          {/* It scrolls, so the keyboard must reach it even while all in it is held. */}
          <Stack className="table-stage" tabIndex={held ? 0 : undefined}>
            <SeatsBanner />
            <DicePrompts wait={table.wait} send={link.send} gm />
            <Requests held={held} />
            <Stack className="table-play" inert={held}>
              <TrapPanel />
              <panels.Actions />
            </Stack>
            <div className="table-numbers" inert={held}>
              {selection.trap && <TrapNumbers trap={selection.trap} />}
            </div>
          </Stack>
          <LogPanel />
        </div>
        {form && <FormDialog {...{ form, tabletop }} onClose={() => ask(undefined)} />}
      </Page>
    </TabletopContext>
  );
}
