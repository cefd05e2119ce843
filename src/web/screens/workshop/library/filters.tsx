import type { ReactNode } from "react";
import { THREAT_BANDS, threatName } from "../../../../engine/odds/odds.ts";
import type { LibraryEntry } from "../../../../formats/library.ts";
import { Disclosure } from "../../../ui/disclosure.tsx";
import { Select } from "../../../ui/select.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { optionsOf } from "../form/fields.tsx";

export interface Filters {
  words?: string;
  threat?: string | undefined;
  theme?: string | undefined;
  trigger?: string | undefined;
  type?: string | undefined;
}

const SORTS = [
  { filter: "theme", label: "Theme", among: "themes" },
  { filter: "trigger", label: "Kind of trigger", among: "triggers" },
  { filter: "type", label: "Kind of trap", among: "types" },
] as const;

const ANY = { value: "", label: "Any" };

interface FiltersProps {
  entries: readonly LibraryEntry[];
  filters: Filters;
  onChange(filters: Filters): void;
  /** Those of the entries, to this party. */
  threats: readonly number[];
}

export function LibraryFilters({ entries, filters, onChange, threats }: FiltersProps): ReactNode {
  const { words = "", ...chosen } = filters;
  const rising = [...threats, ...Object.values(THREAT_BANDS).map(({ least }) => least)].sort(
    (one, other) => one - other,
  );
  return (
    <>
      <TextField
        label="Search the library"
        hideLabel
        type="search"
        placeholder="Search: fire, alarm, door…"
        value={words}
        onChange={(typed) => onChange({ ...filters, words: typed })}
      />
      <Disclosure label="Filters" hint={Object.values(chosen).filter(Boolean).join(", ")}>
        <Select
          label="Threat to this party"
          disabled={threats.length === 0}
          options={[ANY, ...optionsOf([...new Set(rising.map(threatName))])]}
          value={filters.threat ?? ""}
          onChange={(value) => onChange({ ...filters, threat: value || undefined })}
        />
        {SORTS.map(({ filter, label, among }) => (
          <Select
            key={filter}
            label={label}
            options={[ANY, ...optionsOf([...new Set(entries.flatMap((entry) => entry[among]))].sort())]}
            value={filters[filter] ?? ""}
            onChange={(value) => onChange({ ...filters, [filter]: value || undefined })}
          />
        ))}
      </Disclosure>
    </>
  );
}
