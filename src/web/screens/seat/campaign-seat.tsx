import { DoorClosed, Users } from "lucide-react";
import { type ReactNode, Suspense, useCallback, useEffect, useState } from "react";
import type { Lobby } from "../../../api/routes.ts";
import { call } from "../../connection/api.ts";
import { useFetched } from "../../connection/use-fetched.ts";
import { AppBar } from "../../ui/app-bar.tsx";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Page } from "../../ui/layout.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { ThemeSwitch } from "../../ui/theme-switch.tsx";
import { CharacterPicker } from "./character-picker.tsx";
import { SeatScreen } from "./seat-screen.tsx";

const LOBBY_POLL_MS = 2000;
const SHUT_OUT = [401, 403, 404];

type Character = Lobby["characters"][number];

/** Which of this phone's characters is in hand. The tab's history keeps it through a reload. */
function useInHand(): [string | undefined, (member: string) => void] {
  const [member, setMember] = useState<string | undefined>(history.state?.member);
  function take(next: string): void {
    history.replaceState({ member: next }, "");
    setMember(next);
  }
  return [member, take];
}

function ShutOut({ onLeave }: { onLeave(): void }): ReactNode {
  return (
    <Page title="You have left the table" width="narrow">
      <EmptyState
        title="The GM has closed your seat"
        icon={DoorClosed}
        actions={
          <Button variant="primary" onClick={onLeave}>
            Type a new code
          </Button>
        }
      >
        To come back, scan the GM's new QR code.
      </EmptyState>
    </Page>
  );
}

/** One campaign on one phone: choosing a character, and then playing them. */
export function CampaignSeat({ joined, onLeave }: { joined: Lobby; onLeave(): void }): ReactNode {
  const campaign = joined.id;
  const { value: lobby = joined, failure, reload } = useFetched("GET /api/seat/:campaign", { campaign }, joined);
  const [inHand, take] = useInHand();
  const [choosing, setChoosing] = useState(false);
  const [lost, setLost] = useState<string>();
  const mine = lobby.characters.filter(({ seat }) => seat === "mine");
  const playing = choosing ? undefined : (mine.find(({ id }) => id === inHand) ?? mine[0]);
  const shutOut = failure !== undefined && SHUT_OUT.includes(failure.status);
  const watching = !shutOut && !playing;

  useEffect(() => {
    if (!watching) return;
    const poll = setInterval(reload, LOBBY_POLL_MS);
    return () => clearInterval(poll);
  }, [watching, reload]);

  const lose = useCallback(
    async (name: string) => {
      await reload();
      setLost(name);
      setChoosing(true);
    },
    [reload],
  );

  async function pick({ id: member, seat }: Character): Promise<void> {
    const after = seat === "mine" ? lobby : await call("PUT /api/seat/:campaign/claims/:member", { campaign, member });
    if (seat !== "mine") await reload();
    if (!after?.characters.some((each) => each.id === member && each.seat === "mine")) return;
    take(member);
    setLost(undefined);
    setChoosing(false);
  }

  async function giveUp({ id: member }: Character): Promise<void> {
    await call("DELETE /api/seat/:campaign/claims/:member", { campaign, member });
    await reload();
  }

  function choose(): void {
    setChoosing(true);
    reload();
  }

  return (
    <>
      <title>{[playing?.name, lobby.name, "Trapwright"].filter(Boolean).join(" · ")}</title>
      <AppBar
        actions={
          <>
            {playing && !shutOut && (
              <Button variant="quiet" icon={Users} onClick={choose}>
                Characters
              </Button>
            )}
            <ThemeSwitch />
          </>
        }
      />
      {shutOut && <ShutOut onLeave={onLeave} />}
      {watching && (
        <CharacterPicker
          {...{ lobby, lost, onLeave }}
          offline={failure?.status === 0}
          onPick={pick}
          onGiveUp={giveUp}
        />
      )}
      {playing && !shutOut && (
        <Suspense fallback={<Spinner label="Taking your seat" />}>
          <SeatScreen key={playing.id} lobby={lobby} member={playing.id} name={playing.name} onSignedOut={lose} />
        </Suspense>
      )}
    </>
  );
}
