import { ChartColumn, Hammer, LibraryBig } from "lucide-react";
import { memo, type ReactNode, useMemo, useState } from "react";
import { sameName } from "../../../engine/schema/words.ts";
import { useFetched } from "../../connection/use-fetched.ts";
import { Segmented } from "../../ui/choices.tsx";
import { Page } from "../../ui/layout.tsx";
import { toast } from "../../ui/toast.ts";
import { VisuallyHidden } from "../../ui/visually-hidden.tsx";
import { go, hrefOf } from "../gm/routes.ts";
import { type Draft, draftOf } from "./draft.ts";
import { DraftBench } from "./draft-bench.tsx";
import { LibraryPanel } from "./library/library-panel.tsx";
import { SceneBench } from "./scene-bench.tsx";
import { ScenePanel } from "./scene-panel.tsx";
import { usePlacing } from "./use-placing.tsx";
import { useSteady } from "./use-steady.ts";
import { useStored } from "./use-stored.ts";
import { useWorkbench } from "./workbench.ts";
import "./workshop.css";

const PARTS = [
  { value: "library", label: "Library", icon: LibraryBig },
  { value: "form", label: "Build", icon: Hammer },
  { value: "odds", label: "Card and odds", icon: ChartColumn },
] as const;

type Part = (typeof PARTS)[number]["value"];

const Parts = memo(function Parts({ part, onChange }: { part: Part; onChange(part: Part): void }): ReactNode {
  return (
    <Segmented
      className="workshop-parts"
      label="Show"
      hideLabel
      wide
      options={PARTS}
      value={part}
      onChange={onChange}
    />
  );
});

/** Three columns, of which a narrow screen shows one at a time. */
export function Workshop({ trapName }: { trapName: string | undefined }): ReactNode {
  const { campaign, builder, scene } = useWorkbench();
  const [part, setPart] = useState<Part>("form");
  const [stored, setDraft] = useStored<Draft>("draft", campaign.id);
  const draft = useMemo(() => stored ?? draftOf([builder.starter()]), [stored, builder]);
  const saved = useFetched("GET /api/traps", {});
  const { place, question } = usePlacing();
  const trap = scene.state.traps.find(({ sheet }) => trapName !== undefined && sameName(sheet.name, trapName));

  const showForm = useSteady(() => {
    setPart("form");
    // A phone was scrolled down the library.
    scrollTo(0, 0);
  });
  const open = useSteady((next?: Draft) => {
    if (draft.touched)
      toast("Your draft was replaced.", { action: { label: "Undo", onAction: () => setDraft(draft) } });
    setDraft(next);
    showForm();
    go(hrefOf(campaign.id, "workshop", ...(scene.summary ? [scene.summary.id] : [])));
  });

  return (
    <Page width="full" className="workshop">
      <VisuallyHidden>
        <h1>Workshop</h1>
      </VisuallyHidden>
      <Parts part={part} onChange={setPart} />
      <div className="workshop-columns" data-part={part}>
        <div className="workshop-column" data-column="library">
          <ScenePanel shown={trap} hasDraft={Boolean(draft.touched)} onOpen={showForm} onNew={open} />
          <LibraryPanel
            saved={saved.value}
            onSavedChange={saved.reload}
            shown={trap ? undefined : draft.entry}
            {...{ open, place }}
          />
        </div>
        {trap ? (
          <SceneBench key={trap.id} trap={trap} onSaved={saved.reload} onNew={open} />
        ) : (
          <DraftBench {...{ draft, setDraft, open, place }} saved={saved.value ?? []} onSaved={saved.reload} />
        )}
      </div>
      {question}
    </Page>
  );
}
