import { type ReactNode, useState } from "react";
import { Banner } from "../../../ui/banner.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Disclosure } from "../../../ui/disclosure.tsx";
import type { Tabletop } from "../tabletop.ts";
import type { Form } from "./form.ts";
import { SchemaFields } from "./schema-fields.tsx";

interface FormDialogProps {
  form: Form;
  tabletop: Pick<Tabletop, "game" | "panels" | "play" | "whyNot">;
  onClose(): void;
}

export function FormDialog({ form, tabletop, onClose }: FormDialogProps): ReactNode {
  const { game, panels, play, whyNot } = tabletop;
  const { title, fields, more, choices = {} } = form;
  const [values, setValues] = useState(form.start);
  const [problem, setProblem] = useState<string>();
  const context = { choices, words: panels.words, mapped: game.stage.terrain !== undefined };

  async function submit(): Promise<void> {
    const step = form.stepFor(values);
    const refusal = step && whyNot(step);
    setProblem(refusal);
    if (!step || (!refusal && (await play(step)))) onClose();
  }

  return (
    <Dialog
      {...{ title, onClose }}
      wide={more !== undefined}
      onSubmit={submit}
      actions={
        <>
          {problem && <Banner tone="bad">{problem}</Banner>}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            {form.submit}
          </Button>
        </>
      }
    >
      <SchemaFields {...{ fields, values, context }} onChange={setValues} />
      {more && (
        <Disclosure label={more.label}>
          <SchemaFields {...{ values, context }} fields={more.fields} onChange={setValues} />
        </Disclosure>
      )}
    </Dialog>
  );
}
