import { type ChangeEvent, type ComponentProps, type ReactNode, useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";
import { Field, type FieldProps } from "./field.tsx";

interface TextProps extends FieldProps {
  value: string;
  onChange: (value: string) => void;
  /** Reports the text once, on leaving the field or on Enter, instead of at each key. */
  commitOnBlur?: boolean;
  /** Shows each key at once, but reports it in a task of its own. This is told while a key is held back so. */
  onHeld?: (isHeld: boolean) => void;
}

type Native<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, keyof TextProps | "onBlur" | "onKeyDown">;

interface Typing {
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
  onBlur: () => void;
}

function useTyping({ value, onChange, commitOnBlur, onHeld }: TextProps): Typing {
  const [draft, setDraft] = useState<string>();
  function report(): void {
    if (draft !== undefined && draft !== value) onChange(draft);
    setDraft(undefined);
  }

  useLayoutEffect(() => {
    if (!onHeld || draft === undefined) return;
    onHeld(true);
    const timer = setTimeout(() => flushSync(report));
    return () => {
      clearTimeout(timer);
      onHeld(false);
    };
  });
  return {
    value: draft ?? value,
    onChange: (event) => (commitOnBlur || onHeld ? setDraft : onChange)(event.target.value),
    onBlur: report,
  };
}

/** One line of text. */
export function TextField(props: TextProps & Native<"input">): ReactNode {
  const { label, hideLabel, hint, error, className, commitOnBlur, onHeld, ...native } = props;
  const typing = useTyping(props);
  return (
    <Field {...props}>
      {(control) => (
        <input
          className="ui-input"
          autoComplete="off"
          {...native}
          {...control}
          {...typing}
          onKeyDown={(event) => event.key === "Enter" && typing.onBlur()}
        />
      )}
    </Field>
  );
}

/** Several lines of text. */
export function TextArea(props: TextProps & Native<"textarea">): ReactNode {
  const { label, hideLabel, hint, error, className, commitOnBlur, onHeld, ...native } = props;
  const typing = useTyping(props);
  return (
    <Field {...props}>
      {(control) => <textarea className="ui-input" rows={3} {...native} {...control} {...typing} />}
    </Field>
  );
}
