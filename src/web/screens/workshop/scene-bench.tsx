import { BookmarkPlus, Check, MapIcon, Plus, RotateCcw, Trash2 } from "lucide-react";
import { type ReactNode, useDeferredValue } from "react";
import { linksOf } from "../../../engine/schema/sheets.ts";
import { sameName } from "../../../engine/schema/words.ts";
import type { Trap } from "../../../engine/state.ts";
import { Banner } from "../../ui/banner.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { toast } from "../../ui/toast.ts";
import { offerToRestore } from "../gm/deleted.ts";
import { PlayButton } from "../gm/play-button.tsx";
import { go, hrefOf } from "../gm/routes.ts";
import { ActionButton, Bench } from "./bench.tsx";
import { MISTAKE } from "./form/reading.ts";
import { saveToLibrary } from "./library/saving.ts";
import { useSceneTrapWork } from "./use-scene-trap.ts";
import { useWorkbench, type Workbench } from "./workbench.ts";

async function remove({ scene, edit }: Workbench, { sheet }: Trap): Promise<void> {
  const linkers = scene.state.traps
    .map((each) => each.sheet)
    .filter((each) => linksOf(each).some(({ trap }) => sameName(trap, sheet.name)));
  if (!(await edit({ trap: sheet.name, remove: true }))) return;
  // Only the Table's undo brings back what has happened to it in play.
  if (scene.summary?.live) return toast(`${sheet.name} is taken out. Undo at the Table brings it back.`);
  offerToRestore(sheet.name, async () => {
    if (await edit({ addTrap: sheet })) for (const replace of linkers) await edit({ trap: replace.name, replace });
  });
}

interface SceneBenchProps {
  trap: Trap;
  onSaved(): void;
  onNew(): void;
}

/** One of the scene's traps. */
export function SceneBench({ trap, onSaved, onNew }: SceneBenchProps): ReactNode {
  const workbench = useWorkbench();
  const { campaign, scene, edit } = workbench;
  const work = useSceneTrapWork(trap);
  const sheet = work.built?.trap.sheet;
  const whyNot = useDeferredValue(sheet ? undefined : MISTAKE);
  const ids = { campaign: campaign.id, scene: scene.summary?.id ?? "" };
  const awaitsPaint = scene.summary?.mapped === true && trap.sheet.unplaced;
  const onMap = hrefOf(campaign.id, "map", ids.scene, trap.sheet.name);

  async function save(): Promise<void> {
    if (!sheet || !(await edit({ trap: trap.sheet.name, replace: sheet }))) return;
    work.forgetChanges();
    toast(`${sheet.name} is saved.`, { tone: "good" });
    location.replace(hrefOf(campaign.id, "workshop", ids.scene, sheet.name));
  }

  const menu = (
    <Menu
      label={`More for ${trap.sheet.name}`}
      items={[
        {
          label: "Save to library",
          icon: BookmarkPlus,
          whyNot,
          onAction: () => sheet && saveToLibrary(workbench, [sheet]).then(onSaved),
        },
        scene.summary?.mapped === true && { label: "Paint its squares", icon: MapIcon, onAction: () => go(onMap) },
        {
          label: "Take it out of the scene",
          icon: Trash2,
          danger: true,
          onAction: () => remove(workbench, trap).then(work.forgetChanges),
        },
      ]}
    />
  );
  const footer = work.changed ? (
    <>
      <ActionButton variant="primary" icon={Check} whyNot={whyNot} action={save}>
        Save changes
      </ActionButton>
      <Button icon={RotateCcw} onClick={work.forgetChanges}>
        Discard them
      </Button>
    </>
  ) : (
    <>
      {awaitsPaint ? (
        <LinkButton variant="primary" icon={MapIcon} href={onMap}>
          Put it on the map
        </LinkButton>
      ) : (
        <PlayButton campaign={campaign} scene={ids.scene} />
      )}
      <Button icon={Plus} onClick={() => onNew()}>
        Build another
      </Button>
    </>
  );
  return (
    <Bench work={work} title="Change a trap" subtitle={`In ${scene.summary?.name}`} actions={menu} footer={footer}>
      {awaitsPaint && (
        <Banner tone="warning" title="Not on the map yet">
          Nobody meets it until its squares are painted.
        </Banner>
      )}
    </Bench>
  );
}
