import { Send } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { howOften } from "../../../engine/odds/odds-text.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { startState } from "../../../engine/state.ts";
import type { SeatParts } from "../../../host/protocol.ts";
import { rulesets } from "../../../rulesets/index.ts";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { Chance } from "../../ui/bars.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Stack } from "../../ui/layout.tsx";
import { Text } from "../../ui/text.tsx";
import { toast } from "../../ui/toast.ts";
import { useSeat } from "../seat/seat-context.ts";
import type { Builder, Prospects } from "./builder.ts";
import { MISTAKE, readForm, useShownReading } from "./form/reading.ts";
import { TrapFields } from "./form/trap-fields.tsx";
import type { Values } from "./form/values.ts";
import { situationOf } from "./use-scene.ts";
import { useStale } from "./use-stale.ts";
import { useStored } from "./use-stored.ts";

/** It stays in view while the form is scrolled. */
function Leave({ whyNot, chances: [success] }: Prospects): ReactNode {
  return (
    <Text role="status" className="workshop-leave" tone={whyNot ? "warning" : "good"}>
      {whyNot ?? `You may set it${success ? `, and succeed ${howOften(success.chance)}` : ""}.`}
    </Text>
  );
}

function Outlook({ whyNot, price, chances, stale }: Prospects & { stale: boolean }): ReactNode {
  return (
    <Stack gap={2} {...useStale(stale)}>
      <Text>{price}</Text>
      {!whyNot &&
        chances.map(({ label, chance, good }) => (
          <Chance key={label} label={label} value={chance} tone={good ? "good" : "bad"} />
        ))}
    </Stack>
  );
}

interface DesignProps {
  ruleset: Ruleset;
  builder: Builder;
  own: NonNullable<SeatParts["own"]>;
  onClose(): void;
}

/** All of it is worked out on the phone, from the player's own sheet, so it can tell them nothing of the scene. */
function Design({ ruleset, builder, own, onClose }: DesignProps): ReactNode {
  const { link, view } = useSeat();
  const [stored, setValues] = useStored<Values>("design", ruleset.id, own.sheet.name);
  const scene = useMemo(() => situationOf(ruleset, startState(ruleset, own.setting, [own.sheet], [])), [ruleset, own]);
  const values = useMemo(() => stored ?? builder.starter(own.sheet), [stored, builder, own]);
  const { built, faults } = useMemo(
    () => readForm({ ...builder.completed(values), planned: true }, { scene, traps: [], placed: false }),
    [builder, values, scene],
  );
  const shown = useShownReading(built, faults);
  const { last } = shown;
  const [designer] = scene.state.characters;
  const prospects = last && designer && builder.prospects(last.situation, last.trap, designer, view.self);

  async function offer(): Promise<void> {
    if (!built || !(await link.send({ type: "design", trap: built.trap.sheet }))) return;
    toast("The GM has your design. No other player sees it.", { tone: "good" });
    onClose();
  }

  return (
    <Dialog
      title="Design a trap"
      onClose={onClose}
      onSubmit={offer}
      actions={
        <>
          {built && prospects && <Leave {...prospects} />}
          <Button type="submit" variant="primary" icon={Send} whyNot={built ? undefined : MISTAKE}>
            Show the GM
          </Button>
        </>
      }
    >
      <TrapFields {...{ builder, values }} {...shown} onChange={setValues} scene={undefined} mapped={false}>
        {prospects && <Outlook {...prospects} stale={!built} />}
      </TrapFields>
    </Dialog>
  );
}

/** A player's way to build a trap, for the GM to approve and for them then to set. */
export function Designer({ onClose }: { onClose(): void }): ReactNode {
  const { table, view } = useSeat();
  const builder = useGamePart(view.ruleset, "builder");
  const ruleset = rulesets.find(({ id }) => id === view.ruleset);
  return ruleset && builder && table.own && <Design {...{ ruleset, builder, onClose }} own={table.own} />;
}
