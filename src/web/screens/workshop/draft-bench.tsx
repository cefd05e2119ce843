import { BookmarkPlus, Dices, Plus } from "lucide-react";
import { memo, type ReactNode, useDeferredValue } from "react";
import type { SavedTrap } from "../../../api/routes.ts";
import { BAND_NAMES, type ThreatBand } from "../../../engine/odds/odds.ts";
import { includesName } from "../../../engine/schema/words.ts";
import { Button } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { Menu } from "../../ui/menu.tsx";
import { go } from "../gm/routes.ts";
import { ActionButton, Bench } from "./bench.tsx";
import { type Draft, draftOf } from "./draft.ts";
import { MISTAKE } from "./form/reading.ts";
import { saveToLibrary } from "./library/saving.ts";
import { bandHint, fitted } from "./odds/tuning.ts";
import { useDraftWork } from "./use-draft.ts";
import type { Place } from "./use-placing.tsx";
import { useWorkbench } from "./workbench.ts";

interface DraftBenchProps {
  draft: Draft;
  setDraft(draft: Draft | undefined): void;
  open(draft: Draft): void;
  place: Place;
  saved: readonly SavedTrap[];
  onSaved(): void;
}

const GenerateMenu = memo(function GenerateMenu({ open }: Pick<DraftBenchProps, "open">): ReactNode {
  const { scene } = useWorkbench();
  async function generate(threat: ThreatBand): Promise<void> {
    const sheet = await fitted(scene, "party", threat);
    if (sheet) open(draftOf([{ ...sheet }]));
  }

  return (
    <Menu
      label="Generate a trap"
      trigger={
        <Button size="small" icon={Dices}>
          Generate
        </Button>
      }
      items={BAND_NAMES.map((band) => ({
        label: `A ${band} trap`,
        hint: bandHint(band),
        onAction: () => generate(band),
      }))}
    />
  );
});

/** A trap that is in no scene yet. */
export function DraftBench({ draft, setDraft, open, place, saved, onSaved }: DraftBenchProps): ReactNode {
  const workbench = useWorkbench();
  const { scene } = workbench;
  const work = useDraftWork(draft, setDraft);
  const { sheets, names } = work;
  const mistake = work.built ? "Another trap of the chain has a mistake" : MISTAKE;
  const whyNot = useDeferredValue(work.sheets ? undefined : mistake);
  // Under a new name it is a new trap, and the one that it was made from stays as it is.
  const ids = draft.traps.map(
    ({ savedAs }, at) => saved.find(({ id, trap }) => id === savedAs && includesName([trap.name], names[at] ?? ""))?.id,
  );

  async function save(): Promise<void> {
    if (!sheets) return;
    const savedAs = await saveToLibrary(workbench, sheets, ids);
    onSaved();
    if (savedAs)
      setDraft({ ...draft, touched: false, traps: draft.traps.map((each, at) => ({ ...each, savedAs: savedAs[at] })) });
  }

  function onPlaced(href: string): void {
    setDraft(undefined);
    go(href);
  }

  const footer = (
    <>
      <ActionButton
        variant="primary"
        icon={Plus}
        whyNot={whyNot}
        action={async () => sheets && place({ traps: sheets, onPlaced })}
      >
        Add to {scene.summary ? "the scene" : "a new scene"}
      </ActionButton>
      <ActionButton icon={BookmarkPlus} disabled={whyNot !== undefined} action={save}>
        {ids.some(Boolean) ? "Update in library" : "Save to library"}
      </ActionButton>
    </>
  );
  return (
    <Bench
      work={work}
      title="Build a trap"
      subtitle={scene.summary && `For ${scene.summary.name}`}
      actions={scene.ruleset.generator && <GenerateMenu open={open} />}
      footer={footer}
    >
      {names.length > 1 && (
        <Segmented
          label="The traps of this chain"
          wide
          options={names.map((label, value) => ({ value, label }))}
          value={draft.shown}
          onChange={(shown) => setDraft({ ...draft, shown })}
        />
      )}
    </Bench>
  );
}
