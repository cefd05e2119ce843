import { Hammer } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { SceneDetail } from "../../../api/routes.ts";
import { call } from "../../connection/api.ts";
import { useFetched } from "../../connection/use-fetched.ts";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Page } from "../../ui/layout.tsx";
import type { ScreenProps } from "../gm/screen.ts";
import { Unavailable } from "../gm/unavailable.tsx";
import type { Builder } from "./builder.ts";
import { useScene } from "./use-scene.ts";
import { type Workbench, WorkbenchContext } from "./workbench.ts";
import { Workshop } from "./workshop.tsx";

type BuildingProps = ScreenProps & { builder: Builder };

function AtWork({
  detail,
  reload,
  ...props
}: BuildingProps & { detail?: SceneDetail; reload?(): Promise<void> }): ReactNode {
  const { campaign, builder, rest } = props;
  const scene = useScene(props, detail);
  const workbench = useMemo((): Workbench => {
    async function edit(step: object): Promise<boolean> {
      const ids = { campaign: campaign.id, scene: scene.summary?.id ?? "" };
      const edited = await call("POST /api/campaigns/:campaign/scenes/:scene/edits", ids, {
        step: { do: "edit", ...step },
      });
      await reload?.();
      return edited !== undefined;
    }
    return { campaign, builder, scene, edit };
  }, [campaign, builder, scene, reload]);
  return (
    <WorkbenchContext value={workbench}>
      <Workshop trapName={rest[0] === detail?.id ? rest[1] : undefined} />
    </WorkbenchContext>
  );
}

function InScene({ id, ...props }: BuildingProps & { id: string }): ReactNode {
  const { value, failure, reload } = useFetched(
    "GET /api/campaigns/:campaign/scenes/:scene",
    { campaign: props.campaign.id, scene: id },
    props.link.changes,
  );
  return value ? (
    <AtWork {...props} detail={value} reload={reload} />
  ) : (
    <Unavailable failure={failure} retry={reload} />
  );
}

/** Its address is the scene, and then the name of one of its traps. */
export function WorkshopScreen(props: ScreenProps): ReactNode {
  const { campaign, ruleset, rest } = props;
  const builder = useGamePart(ruleset.id, "builder");
  if (!builder) {
    return (
      <Page title="Workshop">
        <EmptyState title={`${ruleset.title} has no builder`} icon={Hammer}>
          Write its traps in a scene file, and import that under Scenes.
        </EmptyState>
      </Page>
    );
  }
  const id = rest[0] ?? campaign.live ?? campaign.scenes[0]?.id;
  return id === undefined ? <AtWork {...props} builder={builder} /> : <InScene {...props} {...{ builder, id }} />;
}
