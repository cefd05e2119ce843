import { HeartCrack, Pause, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Avatar } from "../../ui/avatar.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Banner } from "../../ui/banner.tsx";
import { Disclosure } from "../../ui/disclosure.tsx";
import { Page, Row, Stack } from "../../ui/layout.tsx";
import { Panel } from "../../ui/panel.tsx";
import { SeatMap } from "../map/lazy-maps.tsx";
import { DicePrompts } from "../play/dice-prompts.tsx";
import { Figures, wholeParty } from "../play/figures.tsx";
import { Log } from "../play/log.tsx";
import { Reconnecting } from "../play/reconnecting.tsx";
import { Actions } from "./actions.tsx";
import { LatestResult } from "./latest-result.tsx";
import { HelpWanted } from "./requests.tsx";
import { useSeat } from "./seat-context.ts";

/** Why nothing can be done just now. It stays in view, wherever the player has scrolled to. */
function Standstill(): ReactNode {
  const { link, table, view } = useSeat();
  if (link.status !== "online") return <Reconnecting />;
  if (table.controls.paused) {
    return (
      <Banner tone="warning" icon={Pause} title="The GM has paused the table">
        Nobody can act until play goes on.
      </Banner>
    );
  }
  return (
    view.self.down && (
      <Banner tone="bad" icon={HeartCrack} title={`${view.self.name} is down`}>
        You cannot act until you are back up, but you can still talk to the GM.
      </Banner>
    )
  );
}

function OwnCharacter(): ReactNode {
  const { view, game } = useSeat();
  const { self } = view;
  const moment = game.moment(view);
  return (
    <Panel aria-label="Your character" className="seat-self">
      <Avatar name={self.name} party={wholeParty(view)} down={self.down} />
      <Stack gap={1}>
        <Row>
          <h1>{self.name}</h1>
          {self.flying && <Badge>Flying</Badge>}
          {moment && <Badge>{moment}</Badge>}
        </Row>
        <game.Vitals of={self} />
        {game.Condition && <game.Condition view={view} />}
      </Stack>
    </Panel>
  );
}

/** One column, with what is most urgent at the top. */
export function LiveSeat(): ReactNode {
  const { link, table, view, game } = useSeat();
  return (
    <Page width="narrow" className="seat">
      <div className="seat-standstill">
        <Standstill />
      </div>
      <DicePrompts wait={table.wait} send={link.send} />
      <HelpWanted />
      <OwnCharacter />
      {table.board && <SeatMap board={table.board} />}
      <LatestResult />
      <Actions />
      {view.party.length + view.monsters.length > 0 && (
        <Panel title="Party" icon={Users}>
          <Figures view={view} game={game} />
        </Panel>
      )}
      <Panel aria-label="Log and sheet">
        <Disclosure label="Your log">
          <Log lines={link.log} />
        </Disclosure>
        {game.Sheet && (
          <Disclosure label="Your sheet">
            <game.Sheet view={view} />
          </Disclosure>
        )}
      </Panel>
    </Page>
  );
}
