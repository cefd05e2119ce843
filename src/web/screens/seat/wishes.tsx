import { Footprints, MessageCircle, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/text-field.tsx";
import { useSeat } from "./seat-context.ts";

const WAYS = [
  { wish: "on", icon: Footprints },
  { wish: "back", icon: Undo2 },
] as const;

/** The same two wishes in every scene, so that no list of places gives a trap away. */
export function Travel({ foremost }: { foremost: boolean }): ReactNode {
  const { link, table } = useSeat();
  return WAYS.map(({ wish, icon }) => (
    <Button
      key={wish}
      icon={icon}
      variant={foremost && wish === "on" ? "primary" : "secondary"}
      whyNot={table.requests.some(({ kind }) => kind === wish) ? "The GM is asked" : undefined}
      onClick={() => link.send({ type: "ask", wish })}
    >
      Go {wish}
    </Button>
  ));
}

export function TellTheGm(): ReactNode {
  const { link, table } = useSeat();
  const disabled = link.status !== "online" || table.controls.paused;
  const [note, setNote] = useState<string>();
  async function tell(): Promise<void> {
    if (note?.trim() && (await link.send({ type: "ask", wish: "other", note }))) setNote(undefined);
  }
  return (
    <>
      <Button icon={MessageCircle} disabled={disabled} onClick={() => setNote("")}>
        Tell the GM
      </Button>
      <Dialog
        title="Tell the GM"
        open={note !== undefined}
        onClose={() => setNote(undefined)}
        onSubmit={tell}
        actions={
          <Button type="submit" variant="primary">
            Send
          </Button>
        }
      >
        <TextField
          label="What do you do?"
          hint="Only the GM reads it."
          placeholder="I pull the lever"
          value={note ?? ""}
          onChange={setNote}
          maxLength={500}
          required
        />
      </Dialog>
    </>
  );
}
