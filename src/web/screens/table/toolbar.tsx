import { Hand, Pause, PencilRuler, Printer, Redo2, Scale, Settings2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../ui/banner.tsx";
import { Button, IconButton, LinkButton } from "../../ui/button.tsx";
import { Stack } from "../../ui/layout.tsx";
import { Popover } from "../../ui/popover.tsx";
import { Switch } from "../../ui/toggle.tsx";
import { useHistoryKeys } from "../../ui/use-history-keys.ts";
import { hrefOf } from "../gm/routes.ts";
import { withoutSquares } from "../play/wording.ts";
import { PlayersButton } from "../players/players-button.tsx";
import { BonusButton } from "./bonus-button.tsx";
import { houseRulesForm } from "./forms/piece-forms.ts";
import { SceneButton } from "./scene-control.tsx";
import { useTabletop } from "./tabletop.ts";
import "./toolbar.css";
import type { Bonuses } from "./use-bonuses.ts";

function History(): ReactNode {
  const { link, table } = useTabletop();
  const redo = table.history.redo && withoutSquares(table.history.redo);
  const undo = table.wait ? "the step that waits for dice" : table.history.undo && withoutSquares(table.history.undo);
  const reverse = (verb: string): unknown => link.send({ type: "step", step: { do: verb } });
  useHistoryKeys(reverse);
  return (
    <>
      <Button
        className="table-undo"
        icon={Undo2}
        title={undo ?? undefined}
        disabled={undo === null}
        onClick={() => reverse("undo")}
      >
        {undo === null ? "Nothing to undo" : `Undo: ${undo}`}
      </Button>
      {redo !== null && !table.wait && (
        <Button className="table-undo" icon={Redo2} title={redo} onClick={() => reverse("redo")}>
          Redo: {redo}
        </Button>
      )}
    </>
  );
}

function Settings(): ReactNode {
  const tabletop = useTabletop();
  const { send } = tabletop.link;
  const { paused, holding, byHand } = tabletop.table.controls;
  return (
    <Popover
      label="Table settings"
      trigger={<IconButton icon={Settings2} label="Table settings" variant="secondary" />}
    >
      {(close) => (
        <Stack>
          <Switch
            label="I roll real dice"
            hint="For the traps, and for anyone with no phone."
            checked={byHand}
            onChange={(on) => send({ type: "prefer", byHand: on })}
          />
          <Switch
            label="Pause the players"
            hint="No phone can act."
            checked={paused}
            onChange={(on) => send({ type: "control", paused: on })}
          />
          <Switch
            label="Hold their steps"
            hint="Each one waits for your approval."
            checked={holding}
            onChange={(on) => send({ type: "control", holding: on })}
          />
          <Button
            icon={Scale}
            onClick={() => {
              close();
              tabletop.ask(houseRulesForm(tabletop));
            }}
          >
            House rules
          </Button>
          <LinkButton icon={Printer} href={hrefOf(tabletop.campaign.id, "print", tabletop.campaign.live ?? "")}>
            Print the scene
          </LinkButton>
          <SceneButton change="reset" />
          <SceneButton change="end" />
        </Stack>
      )}
    </Popover>
  );
}

function EditMap(): ReactNode {
  const { campaign, game } = useTabletop();
  if (!game.stage.terrain || campaign.live === null) return null;
  return (
    <LinkButton icon={PencilRuler} href={hrefOf(campaign.id, "map", campaign.live)}>
      Edit map
    </LinkButton>
  );
}

export function Toolbar({ bonuses }: { bonuses: Bonuses }): ReactNode {
  const { campaign, link } = useTabletop();
  return (
    <>
      <History />
      <BonusButton bonuses={bonuses} />
      <EditMap />
      <PlayersButton {...{ campaign, link }} />
      <Settings />
    </>
  );
}

/** So that a pause or a hold is not forgotten. */
export function SeatsBanner(): ReactNode {
  const { link, table } = useTabletop();
  const { paused, holding } = table.controls;
  if (!paused && !holding) return null;
  const lift = paused ? { paused: false } : { holding: false };
  return (
    <Banner
      tone="warning"
      icon={paused ? Pause : Hand}
      title={paused ? "The players are paused." : "The players' steps wait for you."}
      actions={
        <Button size="small" onClick={() => link.send({ type: "control", ...lift })}>
          {paused ? "Resume" : "Stop holding"}
        </Button>
      }
    />
  );
}
