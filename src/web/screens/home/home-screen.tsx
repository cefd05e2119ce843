import { Library, Plus, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { GameName } from "../../../api/routes.ts";
import { call, request } from "../../connection/api.ts";
import { useFetched } from "../../connection/use-fetched.ts";
import { AppBar } from "../../ui/app-bar.tsx";
import { Button } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { FileButton } from "../../ui/file-picker.tsx";
import { Page } from "../../ui/layout.tsx";
import { ThemeSwitch } from "../../ui/theme-switch.tsx";
import { toast } from "../../ui/toast.ts";
import { FaultsDialog, type FileFailure } from "../gm/faults-dialog.tsx";
import { NameDialog } from "../gm/name-dialog.tsx";
import { go, HOME, hrefOf } from "../gm/routes.ts";
import { Unavailable } from "../gm/unavailable.tsx";
import { useMapImport } from "../map-import/use-map-import.tsx";
import { SAVED_WORK_FILES, useSavedWork } from "../map-import/use-saved-work.tsx";
import { CampaignPanel } from "./campaign-panel.tsx";

function NewCampaignDialog({ games, onClose }: { games: readonly GameName[]; onClose(): void }): ReactNode {
  const [ruleset, setRuleset] = useState(games[0]?.ruleset ?? "");
  async function add(name: string): Promise<unknown> {
    const campaign = await call("POST /api/campaigns", {}, { name, ruleset });
    if (campaign) go(hrefOf(campaign.id, "party"));
    return campaign;
  }
  return (
    <NameDialog title="New campaign" action="Start" onName={add} onClose={onClose}>
      <Segmented
        label="Game"
        wide
        options={games.map((game) => ({ value: game.ruleset, label: game.title }))}
        value={ruleset}
        onChange={setRuleset}
      />
    </NameDialog>
  );
}

export function HomeScreen(): ReactNode {
  const { value: home, failure, reload } = useFetched("GET /api/campaigns", {});
  const [adding, setAdding] = useState(false);
  const [unread, setUnread] = useState<FileFailure>();
  const savedWork = useSavedWork(setUnread);
  const maps = useMapImport(home?.campaigns ?? [], importCampaign);

  async function importCampaign(file: File): Promise<void> {
    const body = await savedWork.open(file);
    if (!body) return;
    const answer = await request("POST /api/campaigns/import", {}, body);
    if (!answer.ok) return setUnread({ ...answer, file: file.name });
    toast(`${answer.value.name} is imported.`, { tone: "good" });
    await reload();
  }

  const isEmpty = home?.campaigns.length === 0;
  const actions = (
    <>
      {maps.button}
      <FileButton icon={Upload} accept={SAVED_WORK_FILES} onFile={importCampaign}>
        Import a campaign
      </FileButton>
      <Button icon={Plus} variant={isEmpty ? "primary" : "secondary"} onClick={() => setAdding(true)}>
        New campaign
      </Button>
    </>
  );
  return (
    <>
      <title>Trapwright</title>
      <AppBar homeHref={HOME} actions={<ThemeSwitch />} />
      {home && !failure ? (
        <Page
          title="Campaigns"
          subtitle="Play a scene, or open a campaign to prepare one."
          actions={isEmpty ? undefined : actions}
        >
          {isEmpty && (
            <EmptyState title="No campaigns yet" icon={Library} actions={actions}>
              A campaign has one game, a party, and the scenes that you prepare for them.
            </EmptyState>
          )}
          {home.campaigns.toReversed().map((campaign) => (
            <CampaignPanel key={campaign.id} campaign={campaign} onChange={reload} />
          ))}
          {maps.shows}
          {savedWork.shows}
          {adding && <NewCampaignDialog games={home.games} onClose={() => setAdding(false)} />}
          {unread && <FaultsDialog failure={unread} onClose={() => setUnread(undefined)} />}
        </Page>
      ) : (
        <Unavailable failure={failure} retry={reload} />
      )}
    </>
  );
}
