import { CloudOff, Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { SceneDetail } from "../../../api/routes.ts";
import { type State, stateOf } from "../../../engine/state.ts";
import { useFetched } from "../../connection/use-fetched.ts";
import { Banner } from "../../ui/banner.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Page, Row } from "../../ui/layout.tsx";
import { Text } from "../../ui/text.tsx";
import { useHistoryKeys } from "../../ui/use-history-keys.ts";
import { PlayButton } from "../gm/play-button.tsx";
import type { ScreenProps } from "../gm/screen.ts";
import { Unavailable } from "../gm/unavailable.tsx";
import type { Editor } from "./editor.ts";
import { useDraft } from "./edits/use-draft.ts";
import "./map-screen.css";
import { MapMenu, NoMap, useLaying } from "./new-map.tsx";
import { Workbench } from "./workbench.tsx";

function SceneEditor({
  campaign,
  ruleset,
  scene,
  saved,
  rest,
}: ScreenProps & { scene: SceneDetail; saved: State }): ReactNode {
  const ids = { campaign: campaign.id, scene: scene.id };
  const [draft, { game, unsaved, trouble, ...history }] = useDraft(
    ids,
    ruleset,
    saved,
    scene.live ? undefined : scene.version,
  );
  const [refusal, setRefusal] = useState<string>();
  const reverse = (verb: "undo" | "redo"): void => setRefusal(draft.reverse(verb));
  useHistoryKeys(reverse);
  const editor: Editor = {
    ids,
    game,
    isLive: scene.live,
    make(edit, ...more) {
      const why = edit && draft.make(edit, ...more);
      setRefusal(why);
      return why === undefined;
    },
    refusal,
    setRefusal,
  };
  const laying = useLaying(campaign, editor);
  const historyButton = (verb: "undo" | "redo", word: string, icon: typeof Undo2): ReactNode => {
    const last = history[verb].at(-1);
    return (
      <IconButton
        variant="secondary"
        icon={icon}
        label={last ? `${word}: ${last.label}` : word}
        whyNot={last ? undefined : `There is nothing to ${verb}.`}
        onClick={() => reverse(verb)}
      />
    );
  };
  const { terrain } = game.stage;
  const { map } = game.state.setting;
  return (
    <Page
      width="full"
      className="editor-page"
      title={scene.name}
      actions={
        <Row gap={1}>
          <Text variant="small" className="editor-saved" role="status">
            {unsaved.length === 0 ? "Saved" : trouble ? "Not saved" : "Saving…"}
          </Text>
          {historyButton("undo", "Undo", Undo2)}
          {historyButton("redo", "Redo", Redo2)}
          {(map || scene.live) && <PlayButton campaign={campaign} scene={scene.id} unsaved={unsaved.length > 0} />}
          {map && <MapMenu editor={editor} {...laying} />}
        </Row>
      }
    >
      {trouble && (
        <Banner tone="warning" icon={CloudOff} title="Your last changes are not saved yet">
          {trouble} They are kept in this tab, and will be saved as soon as they can be.
        </Banner>
      )}
      {!map && refusal && <Banner tone="bad">{refusal}</Banner>}
      {terrain && map ? <Workbench editor={{ ...editor, terrain, map }} trapName={rest[1]} /> : <NoMap {...laying} />}
      {laying.shows}
    </Page>
  );
}

/** The map of one scene, stored or live. */
export function MapScreen(props: ScreenProps): ReactNode {
  const { campaign, ruleset, link, rest } = props;
  const ids = { campaign: campaign.id, scene: rest[0] ?? "" };
  const { value, failure, reload } = useFetched("GET /api/campaigns/:campaign/scenes/:scene", ids, campaign);
  const stored = useMemo(() => value && stateOf(ruleset, value.scene), [ruleset, value]);
  const saved = value?.live ? link.table?.state : stored;
  if (!value || !saved || failure?.status === 404) return <Unavailable failure={failure} retry={reload} />;
  return <SceneEditor key={value.id} {...props} scene={value} saved={saved} />;
}
