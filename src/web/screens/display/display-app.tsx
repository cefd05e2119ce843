import { Hourglass, Tv } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import type { DisplayedCampaign } from "../../../api/routes.ts";
import { request } from "../../connection/api.ts";
import { useSeatLink } from "../../connection/seat-link.ts";
import { type Door, useAdmission } from "../../connection/use-admission.ts";
import { useGamePart } from "../../rulesets/use-game-part.ts";
import { Logo } from "../../ui/app-bar.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { ThemeSwitch } from "../../ui/theme-switch.tsx";
import { ErrorBoundary } from "../gm/error-boundary.tsx";
import { plainLikeness } from "../play/likeness.tsx";
import { Reconnecting } from "../play/reconnecting.tsx";
import "./display.css";
import { LiveDisplay } from "./live-display.tsx";

const DOOR: Door<DisplayedCampaign> = {
  signIn: (code) => request("POST /api/sign-in/display", {}, { code }),
  visited: () => request("GET /api/display"),
};

const HOW_TO_OPEN = "Open the Display's link on this screen. The GM finds it under Players.";

function Frame({ title, badges, children }: { title: string; badges?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <main className="display">
      <div className="display-head">
        <h1>{title}</h1>
        {badges}
        <Logo />
        <ThemeSwitch />
      </div>
      {children}
    </main>
  );
}

function CampaignDisplay({ campaign }: { campaign: DisplayedCampaign }): ReactNode {
  const game = useGamePart(campaign.ruleset, "display") ?? plainLikeness;
  const { status, table, log } = useSeatLink({ campaign: campaign.id });
  if (status === "signed-out") {
    return (
      <Frame title="Display">
        <EmptyState title="The GM has closed this Display" icon={Tv}>
          {HOW_TO_OPEN}
        </EmptyState>
      </Frame>
    );
  }
  const moment = table?.view && game.moment(table.view);
  return (
    <Frame
      title={campaign.name}
      badges={
        <>
          {table?.controls.paused && <Badge tone="warning">Paused</Badge>}
          {moment && <Badge>{moment}</Badge>}
        </>
      }
    >
      {status === "offline" && <Reconnecting />}
      {table?.view ? (
        <LiveDisplay view={table.view} board={table.board} wait={table.wait} {...{ game, log }} />
      ) : (
        <EmptyState title="The table is set" icon={Hourglass}>
          Play shows here when the GM starts a scene.
        </EmptyState>
      )}
    </Frame>
  );
}

/** A screen for the whole room, at /display. */
export function DisplayApp(): ReactNode {
  const { standing, enter } = useAdmission(DOOR);
  const waiting = <Spinner label="Finding the table" />;
  if (!standing) return waiting;
  const { campaign, failure, code } = standing;
  if (!campaign) {
    return (
      <Frame title="Display">
        <EmptyState
          title={failure?.message ?? "Show the game on a big screen"}
          icon={Tv}
          actions={failure?.status === 0 && <Button onClick={() => enter(code)}>Try again</Button>}
        >
          {HOW_TO_OPEN}
        </EmptyState>
      </Frame>
    );
  }
  return (
    <ErrorBoundary>
      <Suspense fallback={waiting}>
        <CampaignDisplay campaign={campaign} />
      </Suspense>
    </ErrorBoundary>
  );
}
