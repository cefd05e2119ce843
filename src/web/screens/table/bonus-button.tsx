import { Sparkles, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { signed } from "../../../engine/rolls.ts";
import type { Bonus } from "../../../engine/step.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Grid } from "../../ui/layout.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { Select } from "../../ui/select.tsx";
import { Text } from "../../ui/text.tsx";
import { TextField } from "../../ui/text-field.tsx";
import { nameOf, useTabletop } from "./tabletop.ts";
import type { Bonuses } from "./use-bonuses.ts";

function BonusDialog({ onGrant, onClose }: { onGrant(bonus: Bonus): void; onClose(): void }): ReactNode {
  const { game, chosen } = useTabletop();
  const kinds = Object.entries(game.ruleset.rolls);
  const [name, setName] = useState("");
  const [value, setValue] = useState(2);
  const [roll, setRoll] = useState(kinds[0]?.[0] ?? "");
  const [picked, setOwner] = useState(chosen.length === 1 ? chosen.map(nameOf).join() : "");
  const owners = (game.ruleset.rolls[roll]?.owner === "trap" ? game.state.traps : game.state.characters).map(nameOf);
  const owner = owners.includes(picked) ? picked : "";
  return (
    <Dialog
      title="A bonus for the next roll"
      onClose={onClose}
      onSubmit={() => {
        onGrant({ name: name.trim() || "the GM's bonus", value, roll: owner ? `${roll}/${owner}` : roll });
        onClose();
      }}
      actions={
        <Button type="submit" variant="primary">
          Add the bonus
        </Button>
      }
    >
      <Grid min={11}>
        <TextField label="For what" placeholder="a good rope" maxLength={60} value={name} onChange={setName} />
        <NumberField label="Bonus or penalty" min={-1000} max={1000} value={value} onChange={setValue} />
        <Select
          label="Roll"
          options={kinds.map(([key, { label }]) => ({ value: key, label }))}
          value={roll}
          onChange={setRoll}
        />
        <Select
          label="Whose"
          options={[{ value: "", label: "Anyone's" }, ...owners.map((each) => ({ value: each, label: each }))]}
          value={owner}
          onChange={setOwner}
        />
      </Grid>
      <Text variant="small">
        It counts once, in the next step with that roll that you play or approve. For a step from a phone, hold the
        players' steps first.
      </Text>
    </Dialog>
  );
}

/** Grants a bonus, and shows those that wait for their roll. */
export function BonusButton({ bonuses }: { bonuses: Bonuses }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {bonuses.held.map((bonus, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: bonuses can repeat, and hold no state
        <Button key={place} icon={X} className="table-bonus" title="Take it away" onClick={() => bonuses.drop(bonus)}>
          Next roll: {bonus.name} {signed(bonus.value)}
        </Button>
      ))}
      <Button icon={Sparkles} onClick={() => setOpen(true)}>
        Bonus
      </Button>
      {open && <BonusDialog onGrant={bonuses.grant} onClose={() => setOpen(false)} />}
    </>
  );
}
