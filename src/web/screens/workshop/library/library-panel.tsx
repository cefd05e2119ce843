import { LibraryBig, Plus, Trash2 } from "lucide-react";
import { memo, type ReactNode, useEffect, useMemo, useState } from "react";
import type { SavedTrap } from "../../../../api/routes.ts";
import { THREAT_BANDS, threatName } from "../../../../engine/odds/odds.ts";
import { searchLibrary } from "../../../../formats/library.ts";
import { useFetched } from "../../../connection/use-fetched.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { Text } from "../../../ui/text.tsx";
import { type Draft, draftOf } from "../draft.ts";
import { reckon } from "../odds/reckoner.ts";
import { useFacing } from "../odds/use-odds.ts";
import { useReckoned } from "../odds/use-reckoned.ts";
import { ThreatBadge } from "../odds/verdict.tsx";
import type { Place } from "../use-placing.tsx";
import { useWorkbench } from "../workbench.ts";
import { type Filters, LibraryFilters } from "./filters.tsx";
import { deleteOwn, ImportAndExport } from "./own-traps.tsx";
import { ownEntries, type ShelfEntry } from "./shelf.ts";

const MOST_SHOWN = 100;
const ROWS_IN_A_FRAME = 3;

const isAs = (name: string, threat: number | undefined): boolean => threat !== undefined && threatName(threat) === name;

/** Traps that suit the party come first, then those that do no damage, and last those that would kill. */
const unfitness = (threat = 0): number => (threat > THREAT_BANDS.deadly.most ? 2 : Number(threat === 0));

interface LibraryProps {
  saved: readonly SavedTrap[] | undefined;
  onSavedChange(): void;
  /** The entry that is in the form. */
  shown: string | undefined;
  open(draft: Draft): void;
  place: Place;
}

interface RowProps extends Omit<LibraryProps, "saved" | "shown"> {
  entry: ShelfEntry;
  threat: number | undefined;
  isShown: boolean;
}

const EntryRow = memo(function EntryRow({ entry, threat, isShown, open, place, onSavedChange }: RowProps): ReactNode {
  const { id, title, traps, triggers, savedAs } = entry;
  const facts = [savedAs && "yours", traps.length > 1 ? `chain of ${traps.length}` : triggers[0]?.replaceAll("-", " ")];
  const draft = (): Draft => ({
    ...draftOf(
      traps.map((sheet) => ({ ...sheet })),
      savedAs,
    ),
    entry: id,
  });
  return (
    <li>
      <button type="button" aria-current={isShown} onClick={() => open(draft())}>
        <span>{title}</span>
        <small className="workshop-teaser">{traps[0]?.description ?? traps[0]?.seen}</small>
        <small>
          {threat !== undefined && <ThreatBadge threat={threat} />}{" "}
          <span className="workshop-facts">{facts.filter(Boolean).join(" · ")}</span>
        </small>
      </button>
      {savedAs && (
        <IconButton
          size="small"
          icon={Trash2}
          label={`Delete ${title}`}
          onClick={() => deleteOwn(entry, onSavedChange)}
        />
      )}
      <IconButton
        size="small"
        variant="secondary"
        icon={Plus}
        label={`Add ${title} to the scene`}
        onClick={() => place({ traps })}
      />
    </li>
  );
});

/** The list arrives while the GM may already be typing, so it is laid out a few rows at a time. */
function Gradually({ children: rows }: { children: ReactNode[] }): ReactNode {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count >= rows.length) return;
    const frame = requestAnimationFrame(() => setCount(count + ROWS_IN_A_FRAME));
    return () => cancelAnimationFrame(frame);
  }, [count, rows.length]);
  return rows.slice(0, count);
}

/** The GM's own traps, and then the ready-made ones, each with its threat to this party. */
export const LibraryPanel = memo(function LibraryPanel({ saved, shown, ...actions }: LibraryProps): ReactNode {
  const { builder, scene } = useWorkbench();
  const { ruleset } = scene;
  const [filters, setFilters] = useState<Filters>({});
  const { value: shipped, failure } = useFetched("GET /api/library", {});
  const own = useMemo(() => ownEntries(ruleset, builder, saved ?? []), [ruleset, builder, saved]);
  const entries = useMemo(
    (): ShelfEntry[] => [...own, ...(shipped ?? []).filter((entry) => entry.ruleset === ruleset.id)],
    [own, shipped, ruleset],
  );

  const party = useFacing(scene.state, "party");
  const chains = useMemo(() => entries.map(({ id, traps }) => ({ id, traps })), [entries]);
  const question = useMemo(() => party.key + JSON.stringify(chains), [party, chains]);
  const threats = useReckoned(question, () => reckon((reckoner) => reckoner.threats(party.state, chains)));
  const threatOf = ({ id }: ShelfEntry): number | undefined => (threats.current ? threats.value?.get(id) : undefined);

  const { threat, ...query } = filters;
  const rank = ({ id, savedAs }: ShelfEntry): number => (savedAs ? -1 : unfitness(threats.value?.get(id)));
  const ranked = entries.toSorted((one, other) => rank(one) - rank(other));
  const found = searchLibrary(ranked, query)
    .map((match): ShelfEntry => match.entry)
    .filter((entry) => threat === undefined || isAs(threat, threatOf(entry)));
  return (
    <Panel
      title="Library"
      icon={LibraryBig}
      actions={<ImportAndExport hasAny={Boolean(saved?.length)} onChange={actions.onSavedChange} />}
    >
      <LibraryFilters
        {...{ entries, filters }}
        onChange={setFilters}
        threats={entries.flatMap((entry) => threatOf(entry) ?? [])}
      />
      <ul className="workshop-list" data-ruled>
        <Gradually>
          {found.slice(0, MOST_SHOWN).map((entry) => (
            <EntryRow key={entry.id} entry={entry} threat={threatOf(entry)} isShown={entry.id === shown} {...actions} />
          ))}
        </Gradually>
      </ul>
      <Text variant="small" role="status">
        {failure?.message}
        {shipped && found.length === 0 && "No trap matches. Try fewer words or filters, or retune one that is near."}
        {found.length > MOST_SHOWN && `There are ${found.length - MOST_SHOWN} more. Search to find them.`}
      </Text>
    </Panel>
  );
});
