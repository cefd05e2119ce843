import type { ReactNode } from "react";
import type { Column } from "../../../engine/columns.ts";
import { capitalised, listed } from "../../../engine/schema/words.ts";
import { Button } from "../../ui/button.tsx";
import { ChipGroup } from "../../ui/choices.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { Popover } from "../../ui/popover.tsx";
import { TextField } from "../../ui/text-field.tsx";
import { Checkbox } from "../../ui/toggle.tsx";

interface SheetCellProps {
  column: Column;
  /** Names the field for a screen reader, as in "Mara: Hit Points". */
  label: string;
  value: unknown;
  /** Null clears the field. */
  onChange(value: unknown): void;
}

const wordsIn = (value: unknown): string[] => [value ?? []].flat().map(String);

export function SheetCell({ column, label, value, onChange }: SheetCellProps): ReactNode {
  const field = { label, hideLabel: true };
  switch (column.kind) {
    case "number": {
      const { min, max, decimal, optional } = column;
      const number = {
        ...field,
        min,
        max,
        decimal,
        commitOnBlur: true,
        value: typeof value === "number" ? value : undefined,
      };
      return optional ? (
        <NumberField {...number} optional placeholder="–" onChange={(typed) => onChange(typed ?? null)} />
      ) : (
        <NumberField {...number} onChange={onChange} />
      );
    }
    case "text":
      return (
        <TextField
          {...field}
          commitOnBlur
          placeholder="–"
          value={String(value ?? "")}
          onChange={(typed) => onChange(typed.trim() || null)}
        />
      );
    case "words": {
      const split = (typed: string): string[] =>
        typed
          .split(",")
          .map((word) => word.trim())
          .filter(Boolean);
      return (
        <TextField
          {...field}
          commitOnBlur
          placeholder={column.placeholder ?? "–"}
          value={wordsIn(value).join(", ")}
          onChange={(typed) => onChange(split(typed))}
        />
      );
    }
    case "flag":
      return <Checkbox {...field} checked={value === true} onChange={onChange} />;
    case "choices": {
      const chosen = wordsIn(value);
      const summary = capitalised(listed(chosen)) || "None";
      return (
        <Popover
          label={label}
          trigger={
            <Button size="small" aria-label={`${label}: ${summary}`}>
              {summary}
            </Button>
          }
        >
          <ChipGroup
            label={label}
            options={column.choices.map((choice) => ({ value: choice, label: capitalised(choice) }))}
            value={chosen}
            onChange={onChange}
          />
        </Popover>
      );
    }
  }
}
