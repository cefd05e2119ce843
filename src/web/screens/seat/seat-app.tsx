import type { ReactNode } from "react";
import type { Lobby } from "../../../api/routes.ts";
import { request } from "../../connection/api.ts";
import { type Door, useAdmission } from "../../connection/use-admission.ts";
import { AppBar } from "../../ui/app-bar.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { ThemeSwitch } from "../../ui/theme-switch.tsx";
import { ErrorBoundary } from "../gm/error-boundary.tsx";
import { CampaignSeat } from "./campaign-seat.tsx";
import { JoinForm } from "./join-form.tsx";
import "./seat.css";

const DOOR: Door<Lobby> = {
  signIn: (code) => request("POST /api/sign-in/seat", {}, { code }),
  visited: () => request("GET /api/seat"),
};

/** A player's phone, at /join. */
export function SeatApp(): ReactNode {
  const { standing, enter, turnTo } = useAdmission(DOOR);
  if (!standing) return <Spinner label="Finding your table" />;
  const { campaign } = standing;
  return (
    <ErrorBoundary>
      {campaign ? (
        <CampaignSeat key={campaign.id} joined={campaign} onLeave={() => turnTo()} />
      ) : (
        <>
          <AppBar actions={<ThemeSwitch />} />
          <JoinForm {...standing} onJoin={enter} onReturn={turnTo} />
        </>
      )}
    </ErrorBoundary>
  );
}
