import type { ReactNode } from "react";
import { listed } from "../../../engine/schema/words.ts";
import { partyOf } from "../../../engine/table.ts";
import { Panel } from "../../ui/panel.tsx";
import "./actions-panel.css";
import { nameOf, type Tabletop, useTabletop } from "./tabletop.ts";

function question({ game, chosen }: Tabletop): string {
  const up = partyOf(game).filter((each) => !game.ruleset.isDown(each));
  if (chosen.length === 0) return "What happens next?";
  if (chosen.length > 1 && chosen.length === up.length && up.every((each) => chosen.includes(each)))
    return "What does the party do?";
  return `What ${chosen.length > 1 ? "do" : "does"} ${listed(chosen.map(nameOf))} do?`;
}

/** A grid of buttons for steps. */
export const Steps = ({ children }: { children: ReactNode }): ReactNode => (
  <div className="table-steps">{children}</div>
);

interface ActionsPanelProps {
  guidance: string | undefined;
  children: ReactNode;
}

/** Holds a game's buttons, under the name of whoever acts. */
export function ActionsPanel({ guidance, children }: ActionsPanelProps): ReactNode {
  return (
    <Panel title={question(useTabletop())} subtitle={guidance}>
      {children}
    </Panel>
  );
}
