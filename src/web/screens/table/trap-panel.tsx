import { ChevronDown, Eye, Hammer, Pencil, Plus, Trash2, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { cardOf } from "../../../engine/card.ts";
import { capitalised } from "../../../engine/schema/words.ts";
import { knows, type Trap } from "../../../engine/state.ts";
import { partyOf } from "../../../engine/table.ts";
import { Badge } from "../../ui/badge.tsx";
import { LinkButton } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { Row } from "../../ui/layout.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Text } from "../../ui/text.tsx";
import { go, hrefOf } from "../gm/routes.ts";
import { trapForm } from "./forms/piece-forms.ts";
import { SpringButton } from "./spring-button.tsx";
import { nameOf, type Tabletop, useTabletop } from "./tabletop.ts";
import { KeyNumbers } from "./trap-numbers.tsx";
import "./trap-panel.css";

const MOST_TRAPS_IN_VIEW = 3;

const inWorkshop = ({ campaign }: Tabletop, ...trap: string[]): string =>
  hrefOf(campaign.id, "workshop", campaign.live ?? "", ...trap);

/** Beside a map there is room for one name only. */
const hasTabs = ({ game: { state, stage } }: Tabletop): boolean =>
  state.traps.length > 1 && state.traps.length <= MOST_TRAPS_IN_VIEW && !stage.terrain;

function TrapTabs({ trap }: { trap: Trap }): ReactNode {
  const { game, chooseTrap } = useTabletop();
  const options = game.state.traps.map((each) => ({ value: each.id, label: nameOf(each), hint: each.status }));
  return <Segmented label="Trap" hideLabel wide options={options} value={trap.id} onChange={chooseTrap} />;
}

/** With no tabs, the name leads to the other traps. */
function TrapName({ trap }: { trap: Trap }): ReactNode {
  const tabletop = useTabletop();
  const { traps } = tabletop.game.state;
  if (traps.length === 1 || hasTabs(tabletop)) return nameOf(trap);
  return (
    <Menu
      label="Traps"
      trigger={
        <button type="button" className="table-trap-name" title="Turn to another trap">
          {nameOf(trap)} <ChevronDown aria-hidden />
        </button>
      }
      items={traps.map((each) => ({
        label: nameOf(each),
        hint: capitalised(each.status),
        onAction: () => tabletop.chooseTrap(each.id),
      }))}
    />
  );
}

function TrapMenu({ trap }: { trap: Trap }): ReactNode {
  const tabletop = useTabletop();
  const { game, play, ask } = tabletop;
  const name = nameOf(trap);
  return (
    <Menu
      label={`More for ${name}`}
      items={[
        {
          label: "Reveal it to everyone",
          icon: Eye,
          whyNot: game.state.characters.every((each) => knows(each, trap)) ? "Everyone knows of it." : undefined,
          onAction: () => play({ do: "reveal", trap: name }),
        },
        {
          label: "Change it",
          hint: "Its status, who knows it, used tries and more",
          icon: Pencil,
          onAction: () => ask(trapForm(tabletop, trap)),
        },
        {
          label: "Edit in the Workshop",
          hint: "How it is built, with its odds",
          icon: Hammer,
          onAction: () => go(inWorkshop(tabletop, name)),
        },
        { label: "Add a trap", icon: Plus, onAction: () => go(inWorkshop(tabletop)) },
        {
          label: "Take it out of the scene",
          icon: Trash2,
          danger: true,
          onAction: () => play({ do: "edit", trap: name, remove: true }),
        },
      ]}
    />
  );
}

export function TrapPanel(): ReactNode {
  const tabletop = useTabletop();
  const { game, panels, trap } = tabletop;
  if (!trap) {
    return (
      <Panel
        title="No traps here"
        icon={Zap}
        actions={
          <LinkButton variant="primary" icon={Plus} href={inWorkshop(tabletop)}>
            Add a trap
          </LinkButton>
        }
      >
        <Text variant="muted">Add one, and it is armed at once. The players will not be told.</Text>
      </Panel>
    );
  }
  // Once it is found, the GM needs what they see of it more than what sort it is.
  const clue = trap.fired === 0 && partyOf(game).some((each) => knows(each, trap)) && trap.sheet.seen;
  const tone = panels.statusTones[trap.status];
  return (
    <>
      {hasTabs(tabletop) && <TrapTabs trap={trap} />}
      <Panel
        className="table-trap"
        title={<TrapName trap={trap} />}
        icon={Zap}
        actions={
          <>
            <Badge tone={tone}>{capitalised(trap.status)}</Badge>
            <TrapMenu trap={trap} />
          </>
        }
      >
        <Row className="table-trap-facts">
          <Text variant="small">{clue ? <q>{clue}</q> : cardOf(game, trap).kind}</Text>
          <KeyNumbers trap={trap} />
          <SpringButton trap={trap} />
        </Row>
        {!game.stage.terrain && panels.Positions && <panels.Positions trap={trap} />}
      </Panel>
    </>
  );
}
