import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import * as z from "zod";
import { cells, square, text } from "../../../../engine/schema/fields.ts";
import { definitionOf, isRecord } from "../../../../engine/schema/tidy.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { ChipGroup } from "../../../ui/choices.tsx";
import { Grid, Row, Stack } from "../../../ui/layout.tsx";
import { NumberField } from "../../../ui/number-field.tsx";
import { Select } from "../../../ui/select.tsx";
import { TagsField } from "../../../ui/tags-field.tsx";
import { TextArea, TextField } from "../../../ui/text-field.tsx";
import { Checkbox } from "../../../ui/toggle.tsx";
import { type Form, inWords, type Values, type Words, wordFor } from "./form.ts";
import "./schema-fields.css";

type Schema = z.core.$ZodType;

interface Context {
  words: Words;
  choices: NonNullable<Form["choices"]>;
  mapped: boolean;
}

interface FieldProps {
  name: string;
  label: string;
  schema: Schema;
  value: unknown;
  onChange(value: unknown): void;
  context: Context;
}

/** The schema that says what is typed. Of several forms, the last is the fullest. */
function bare(schema: Schema): Schema {
  const definition = definitionOf(schema);
  if ("innerType" in definition) return bare(definition.innerType);
  if (definition.type === "pipe") return bare(definition.in);
  const fullest = definition.type === "union" && definition.options.at(-1);
  return fullest ? bare(fullest) : schema;
}

/** `describe` copies a schema, and keeps its definition. */
const isA = (schema: Schema, known: Schema): boolean => definitionOf(bare(schema)) === definitionOf(bare(known));

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value === undefined ? [] : [value]);

function optionsFor(schema: Schema, { name, context }: FieldProps): { value: string; label: string }[] | undefined {
  const definition = definitionOf(bare(schema));
  if (definition.type === "enum")
    return Object.keys(definition.entries).map((value) => ({ value, label: wordFor(value, context.words) }));
  return definition.type === "string" ? context.choices[name]?.map((value) => ({ value, label: value })) : undefined;
}

function Group({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="table-fieldset">
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

function ListField(props: FieldProps & { item: Schema; hint: string | undefined }): ReactNode {
  const { name, label, hint, item, onChange, context } = props;
  const items = listOf(props.value);
  const options = optionsFor(item, props);
  const words = { label, hint, value: items.map(String), onChange, className: "table-wide-field" };
  if (options) return <ChipGroup {...words} options={options} />;
  if (definitionOf(bare(item)).type === "string") return <TagsField {...words} />;
  return (
    <Group label={label}>
      <Stack gap={2}>
        {items.map((value, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an item has only its place
          <Row key={place} wrap={false} align="start" className="table-list-item">
            <SchemaField
              {...{ name, value, context }}
              label={`${place + 1}`}
              schema={item}
              onChange={(changed) => onChange(items.with(place, changed))}
            />
            <IconButton
              icon={X}
              label={`Remove ${place + 1} from ${label}`}
              onClick={() => onChange(items.toSpliced(place, 1))}
            />
          </Row>
        ))}
        <Row>
          <Button size="small" icon={Plus} onClick={() => onChange([...items, undefined])}>
            Add one
          </Button>
        </Row>
      </Stack>
    </Group>
  );
}

/** Scores by name: the names are typed, and then each has a number. */
function ScoresField({ label, value, onChange, context, score }: FieldProps & { score: Schema }): ReactNode {
  const scores = isRecord(value) ? value : {};
  const names = Object.keys(scores);
  return (
    <Group label={label}>
      <Stack gap={2}>
        <TagsField
          label={label}
          hideLabel
          placeholder="Add one by name"
          value={names}
          onChange={(kept) =>
            onChange({
              ...Object.fromEntries(
                [...names, ...kept].map((each) => [each, kept.includes(each) ? (scores[each] ?? 0) : 0]),
              ),
            })
          }
        />
        <SchemaFields
          fields={Object.fromEntries(names.map((each) => [each, score]))}
          values={scores}
          {...{ onChange, context }}
        />
      </Stack>
    </Group>
  );
}

function SchemaField(props: FieldProps): ReactNode {
  const { label, schema, onChange, context } = props;
  if (isA(schema, cells) || (isA(schema, square) && !context.mapped)) return null;
  const unset = z.safeParse(schema, undefined);
  const value = props.value ?? undefined;
  const description = z.globalRegistry.get(schema)?.description;
  // A description that spells out a file's syntax is no help here.
  const hint = description && !description.includes("{") ? inWords(description, context.words) : undefined;
  const field = { label, hint };
  const typed = bare(schema);
  const definition = definitionOf(typed);
  const options = optionsFor(schema, props);
  if (options) {
    const none =
      unset.success && unset.data === undefined && props.name !== "status" ? [{ value: "", label: "None" }] : [];
    return (
      <Select
        {...field}
        options={[...none, ...options]}
        value={String(value ?? unset.data ?? "")}
        onChange={(chosen) => onChange(chosen || undefined)}
      />
    );
  }
  switch (definition.type) {
    case "boolean":
      return <Checkbox {...field} checked={(value ?? unset.data) === true} onChange={onChange} />;
    case "number": {
      const limits = typed instanceof z.ZodNumber && {
        min: typed.minValue ?? undefined,
        max: typed.maxValue ?? undefined,
        decimal: !typed.format,
      };
      return (
        <NumberField
          {...field}
          {...limits}
          optional
          placeholder={String(unset.data ?? "")}
          value={typeof value === "number" ? value : undefined}
          onChange={onChange}
        />
      );
    }
    case "string": {
      const words = { ...field, value: String(value ?? ""), onChange: (to: string) => onChange(to || undefined) };
      return isA(schema, text) ? (
        <TextArea {...words} rows={2} className="table-wide-field" />
      ) : (
        <TextField {...words} />
      );
    }
    case "array":
      return <ListField {...props} {...{ value, hint }} item={definition.element} />;
    case "record":
      return <ScoresField {...props} score={definition.valueType} />;
    case "tuple": {
      const [column, row] = listOf(value);
      return (
        <Group label={label}>
          <SchemaFields
            fields={{ across: z.int(), down: z.int() }}
            values={{ across: column, down: row }}
            context={context}
            onChange={({ across, down }) =>
              onChange(across === undefined && down === undefined ? undefined : [across, down])
            }
          />
        </Group>
      );
    }
    case "object": {
      // The short form of a link is its first field alone.
      const values = isRecord(value) ? value : { [Object.keys(definition.shape)[0] ?? ""]: value };
      return (
        <Group label={label}>
          <SchemaFields
            fields={definition.shape}
            {...{ values, context }}
            onChange={(changed) =>
              onChange(Object.values(changed).some((each) => each !== undefined) ? changed : undefined)
            }
          />
        </Group>
      );
    }
    default:
      return null;
  }
}

interface SchemaFieldsProps {
  fields: z.core.$ZodShape;
  values: Values;
  onChange(values: Values): void;
  context: Context;
}

/** A control for each field, chosen by its schema, so that any game's sheets and steps can be filled in. */
export function SchemaFields({ fields, values, onChange, context }: SchemaFieldsProps): ReactNode {
  return (
    <Grid min={9.5} shelf align="start">
      {Object.entries(fields).map(([name, schema]) => (
        <SchemaField
          key={name}
          {...{ name, schema, context }}
          label={wordFor(name, context.words)}
          value={values[name]}
          onChange={(value) => onChange({ ...values, [name]: value })}
        />
      ))}
    </Grid>
  );
}
