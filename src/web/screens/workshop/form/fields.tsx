import { memo, type ReactNode, useMemo, useState } from "react";
import { capitalised } from "../../../../engine/schema/words.ts";
import { ChipGroup, Segmented } from "../../../ui/choices.tsx";
import { Disclosure } from "../../../ui/disclosure.tsx";
import { Select } from "../../../ui/select.tsx";
import { TagsField } from "../../../ui/tags-field.tsx";
import { Text } from "../../../ui/text.tsx";
import { TextArea, TextField } from "../../../ui/text-field.tsx";
import { Switch } from "../../../ui/toggle.tsx";
import { useStale } from "../use-stale.ts";
import { useSteady } from "../use-steady.ts";
import { mistakeIn, type Option, useForm } from "./form-context.ts";
import { useSetUnread } from "./unread.tsx";
import { listAt, PROSE, valueAt, withoutValues, withValue } from "./values.ts";

/** React touches every input that it draws, and the browser then restyles it. So a key draws only its own. */
const Steady = {
  TextField: memo(TextField),
  TextArea: memo(TextArea),
  Switch: memo(Switch),
  Select: memo(Select<string>),
  Segmented: memo(Segmented<string>),
  ChipGroup: memo(ChipGroup<string>),
  Disclosure: memo(Disclosure),
};

interface PathProps {
  path: string;
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | undefined;
  /** The paths of fields that lose their meaning when this one changes. */
  clears?: readonly string[];
}

interface Binding {
  typed: unknown;
  /** What the field stands for while it is empty. */
  standIn: unknown;
  error: string | undefined;
  onChange(value: unknown): void;
}

/** Emptying a field takes it out of the trap, unless it `keepsEmpty`. */
function useBinding({ path, error, clears = [] }: PathProps, keepsEmpty = false): Binding {
  const form = useForm();
  const typed = valueAt(form.values, path);
  return {
    typed,
    standIn: typed === undefined ? valueAt(form.last?.trap.sheet, path) : undefined,
    error: error ?? mistakeIn(form, path),
    onChange: useSteady((value: unknown) =>
      form.onChange(
        withValue(withoutValues(form.values, clears), path, value === "" && !keepsEmpty ? undefined : value),
      ),
    ),
  };
}

export const optionsOf = (words: readonly string[]): Option[] =>
  words.map((value) => ({ value, label: capitalised(value.replaceAll("-", " ")) }));

function useOnHeld(path: string): (isHeld: boolean) => void {
  const setUnread = useSetUnread();
  return useSteady((isHeld: boolean) => setUnread(isHeld && !PROSE.includes(path)));
}

interface LineProps extends PathProps {
  placeholder?: string | undefined;
  /** Brings up a phone's number pad, which has no minus key. */
  digits?: boolean;
  /** Nothing stands in for it, so emptying it is a mistake to explain. */
  keepsEmpty?: boolean;
}

/** Words, dice or a number. The draft keeps just what is typed, and the game's schema reads it. */
export function Line({ path, digits, keepsEmpty, placeholder, ...field }: LineProps): ReactNode {
  const { typed, standIn, error, onChange } = useBinding({ path, ...field }, keepsEmpty);
  return (
    <Steady.TextField
      {...field}
      error={error}
      inputMode={digits ? "numeric" : undefined}
      placeholder={standIn === undefined ? placeholder : String(standIn)}
      value={String(typed ?? "")}
      onChange={onChange}
      onHeld={useOnHeld(path)}
    />
  );
}

export function Passage(props: PathProps): ReactNode {
  const { typed, error, onChange } = useBinding(props);
  const { label, hint } = props;
  return (
    <Steady.TextArea {...{ label, hint, error, onChange }} onHeld={useOnHeld(props.path)} value={String(typed ?? "")} />
  );
}

export function Flag({ usually = false, ...props }: PathProps & { usually?: boolean }): ReactNode {
  const { typed, error, onChange } = useBinding(props);
  return <Steady.Switch {...props} {...{ error, onChange }} checked={Boolean(typed ?? usually)} />;
}

interface ChoiceProps extends PathProps {
  options: readonly Option[];
}

interface OneOfProps extends ChoiceProps {
  usually?: string;
}

const MOST_IN_VIEW = 4;

/** An option whose value is empty stands for none. */
export function OneOf({ usually = "", ...props }: OneOfProps): ReactNode {
  const { typed, error, onChange } = useBinding(props);
  const field = { ...props, error, onChange, value: String(typed ?? usually) };
  return props.options.length > MOST_IN_VIEW || usually === "" ? (
    <Steady.Select {...field} />
  ) : (
    <Steady.Segmented wide {...field} />
  );
}

/** One that is chosen and no longer on offer stays in view, so that it can be taken off. */
export function SomeOf({ options, ...props }: ChoiceProps): ReactNode {
  const { typed, error, onChange } = useBinding(props);
  const choices = useMemo(() => {
    const value = [typed ?? []].flat().map(String);
    const strays = value.filter((each) => !options.some((option) => option.value === each));
    return { value, options: [...options, ...strays.map((each) => ({ value: each, label: each }))] };
  }, [typed, options]);
  return <Steady.ChipGroup {...props} {...choices} {...{ error, onChange }} />;
}

export function Words(props: PathProps & { placeholder?: string }): ReactNode {
  const { error, onChange } = useBinding(props);
  return <TagsField {...props} {...{ error, onChange }} value={listAt(useForm().values, props.path).map(String)} />;
}

interface FoldProps {
  label: string;
  /** Its fields that are empty unless they are in use. */
  paths: string[];
  /** Its other fields. */
  watches?: string[];
  children: ReactNode;
}

/** Rare fields. It says how many are in use, and opens when one has a mistake. */
export function Fold({ label, paths, watches = [], children }: FoldProps): ReactNode {
  const form = useForm();
  const used = paths.filter((path) => listAt(form.values, path).some(Boolean)).length;
  const hasMistake = mistakeIn(form, ...paths, ...watches) !== undefined;
  // Until it is opened, its fields cost typing nothing.
  const [opened, setOpened] = useState(false);
  const onOpen = useSteady(() => setOpened(true));
  return (
    <Steady.Disclosure label={label} hint={used > 0 && `${used} in use`} open={hasMistake} onOpen={onOpen}>
      {(opened || hasMistake) && children}
    </Steady.Disclosure>
  );
}

/** How the card arrives at these numbers, beside the fields that make them. */
export function Sums({ of }: { of: readonly string[] }): ReactNode {
  const { last, faults } = useForm();
  const stats = last?.card.stats.filter(({ label }) => of.includes(label)) ?? [];
  return (
    <div className="workshop-sums" {...useStale(faults.length > 0)}>
      {stats.map(({ label, value, working }) => (
        <Text key={label} variant="small">
          <strong>
            {label} {value}
          </strong>
          {working && `: ${working}`}
        </Text>
      ))}
    </div>
  );
}
