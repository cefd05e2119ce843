import { Check, type LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import "./choices.css";
import { FieldGroup, type FieldProps } from "./field.tsx";

interface Option<Value> {
  value: Value;
  label: string;
  icon?: LucideIcon;
  hint?: string;
  disabled?: boolean;
}

function Choice({ option, ...input }: { option: Option<string | number> } & ComponentProps<"input">): ReactNode {
  const Icon = input.type === "checkbox" && input.checked ? Check : option.icon;
  return (
    <label className="ui-choice" data-hinted={option.hint ? true : undefined}>
      <input disabled={option.disabled} {...input} />
      {Icon && <Icon aria-hidden />}
      <span>
        {option.label}
        {option.hint && <small> {option.hint}</small>}
      </span>
    </label>
  );
}

interface SegmentedProps<Value> extends FieldProps {
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** Fills the width of its container. */
  wide?: boolean;
}

/** One choice of a few, all in view. */
export function Segmented<Value extends string | number>({
  options,
  value,
  onChange,
  wide,
  ...field
}: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <FieldGroup {...field}>
      <div className="ui-segmented" data-wide={wide || undefined}>
        {options.map((option) => (
          <Choice
            key={option.value}
            option={option}
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
        ))}
      </div>
    </FieldGroup>
  );
}

interface ChipGroupProps<Value> extends FieldProps {
  options: readonly Option<Value>[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
}

/** Any number of choices, kept in the order in which they were picked. */
export function ChipGroup<Value extends string | number>({
  options,
  value,
  onChange,
  ...field
}: ChipGroupProps<Value>): ReactNode {
  function toggle(picked: Value): void {
    onChange(value.includes(picked) ? value.filter((kept) => kept !== picked) : [...value, picked]);
  }

  return (
    <FieldGroup {...field}>
      <div className="ui-chips">
        {options.map((option) => (
          <Choice
            key={option.value}
            option={option}
            type="checkbox"
            checked={value.includes(option.value)}
            onChange={() => toggle(option.value)}
          />
        ))}
      </div>
    </FieldGroup>
  );
}
