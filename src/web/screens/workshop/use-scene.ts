import { useMemo } from "react";
import type { SceneDetail, SceneSummary } from "../../../api/routes.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { stageOf } from "../../../engine/stage.ts";
import { type State, startState, stateOf } from "../../../engine/state.ts";
import type { Situation } from "../../../engine/table.ts";
import type { ScreenProps } from "../gm/screen.ts";

/** The scene that the Workshop builds for: as it stands if it is live, or else as it would start. */
export interface WorkScene extends Situation {
  /** Absent while the campaign has no scene. */
  summary: SceneSummary | undefined;
}

export const situationOf = (ruleset: Ruleset, state: State): Situation => ({
  ruleset,
  state,
  stage: stageOf(ruleset, state),
});

export function useScene({ campaign, ruleset, link }: ScreenProps, detail: SceneDetail | undefined): WorkScene {
  const live = detail?.live ? link.table?.state : undefined;
  const party = detail ? undefined : campaign.party;
  return useMemo(() => {
    const sheets = party?.map(({ sheet }) => sheet) ?? [];
    const state =
      live ??
      (detail ? stateOf(ruleset, detail.scene) : startState(ruleset, ruleset.schemas.setting.parse({}), sheets, []));
    return { ...situationOf(ruleset, state), summary: detail };
  }, [ruleset, detail, live, party]);
}
