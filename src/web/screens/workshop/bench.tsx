import { Hammer } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { TrapSheet } from "../../../engine/schema/sheets.ts";
import { Button, type ButtonProps } from "../../ui/button.tsx";
import { Row } from "../../ui/layout.tsx";
import { Panel } from "../../ui/panel.tsx";
import { toast } from "../../ui/toast.ts";
import type { Work } from "./draft.ts";
import { linksIn, withLinks } from "./form/chain-field.tsx";
import { useShownReading } from "./form/reading.ts";
import { TrapFields } from "./form/trap-fields.tsx";
import { UnreadKeys } from "./form/unread.tsx";
import { withValue } from "./form/values.ts";
import { OddsColumn } from "./odds/odds-column.tsx";
import { TrapCardPanel } from "./trap-card.tsx";
import { useSteady } from "./use-steady.ts";
import { useWorkbench } from "./workbench.ts";

interface BenchProps {
  work: Work;
  title: string;
  subtitle?: string | undefined;
  actions: ReactNode;
  /** Under the form, and always in view. */
  footer: ReactNode;
  /** Above the fields. */
  children?: ReactNode;
}

/** A button that ignores presses until its work is done. */
export function ActionButton({ action, ...button }: ButtonProps & { action(): Promise<unknown> }): ReactNode {
  const [busy, setBusy] = useState(false);
  function act(): void {
    setBusy(true);
    action().finally(() => setBusy(false));
  }
  return <Button {...button} busy={busy} onClick={act} />;
}

/** The form, with the card and the odds of what it says. */
export function Bench({ work, title, subtitle, actions, footer, children }: BenchProps): ReactNode {
  const { builder, scene } = useWorkbench();
  const { values, onChange, faults, built, linkable } = work;
  const shown = useShownReading(built, faults);
  const override = useSteady((field: string, value: number | undefined) =>
    onChange(withValue(values, `overrides.${field}`, value)),
  );
  const characters = scene.state.characters.map(({ sheet }) => sheet.name);

  function retuned(sheet: TrapSheet): void {
    // A draft's links go by keys of its own.
    onChange(withLinks({ ...sheet }, linksIn(values)));
    toast("Its numbers are retuned.", { action: { label: "Undo", onAction: () => onChange(values) } });
  }

  return (
    <UnreadKeys>
      <div className="workshop-column" data-column="form">
        <Panel icon={Hammer} {...{ title, subtitle, actions }}>
          {children}
          <TrapFields
            {...{ builder, values, onChange }}
            {...shown}
            scene={{ traps: linkable, characters }}
            mapped={scene.stage.terrain !== undefined}
          />
          <Row className="workshop-footer">{footer}</Row>
        </Panel>
      </div>
      <div className="workshop-column" data-column="odds">
        <OddsColumn trap={built?.trap} onRetuned={retuned}>
          {shown.last && <TrapCardPanel built={shown.last} stale={!built} onOverride={override} />}
        </OddsColumn>
      </div>
    </UnreadKeys>
  );
}
