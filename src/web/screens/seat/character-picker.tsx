import { Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Lobby } from "../../../api/routes.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Banner } from "../../ui/banner.tsx";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Page, Stack } from "../../ui/layout.tsx";
import { Reconnecting } from "../play/reconnecting.tsx";

type Character = Lobby["characters"][number];

const WHY_NOT: Partial<Record<Character["seat"], string>> = {
  taken: "Another player has this character",
  asked: "Waiting for the GM to agree",
};

const GIVING_UP: Partial<Record<Character["seat"], string>> = { mine: "Give up", asked: "Stop asking" };

interface CharacterPickerProps {
  lobby: Lobby;
  /** The character that the GM has just taken from this phone. */
  lost: string | undefined;
  offline: boolean;
  onPick(character: Character): void;
  onGiveUp(character: Character): void;
  onLeave(): void;
}

export function CharacterPicker({ lobby, lost, offline, onPick, onGiveUp, onLeave }: CharacterPickerProps): ReactNode {
  const { characters } = lobby;
  const freeHint = characters.some(({ seat }) => seat === "mine") ? "Ask the GM for a second character" : undefined;
  const asking = characters.find(({ seat }) => seat === "asked");
  const [asked, setAsked] = useState<string>();
  const [withdrawn, setWithdrawn] = useState<string>();
  if (asking && asking.id !== asked) setAsked(asking.id);
  const refused = characters.find(({ id, seat }) => id === asked && id !== withdrawn && seat === "free");
  return (
    <Page title="Who are you playing?" subtitle={`${lobby.name} · ${lobby.title}`} width="narrow">
      {offline && <Reconnecting />}
      {lost && (
        <Banner title={`${lost} is no longer yours`}>The GM has freed that seat. Pick a character to go on.</Banner>
      )}
      {refused && <Banner>The GM has not agreed to your playing {refused.name} too.</Banner>}
      {characters.length === 0 && (
        <EmptyState title="The party is empty" icon={Users}>
          Characters appear here as the GM adds them.
        </EmptyState>
      )}
      <Stack as="ul">
        {characters.map((character) => {
          const { id, name, seat } = character;
          const givingUp = GIVING_UP[seat];
          return (
            <li key={id} className="seat-pick">
              <Avatar name={name} party={characters} />
              <Button
                size="big"
                variant={seat === "mine" ? "primary" : "secondary"}
                hint={seat === "mine" ? "Yours: tap to play" : freeHint}
                whyNot={WHY_NOT[seat]}
                onClick={() => {
                  setWithdrawn(undefined);
                  onPick(character);
                }}
              >
                {name}
              </Button>
              {givingUp && (
                <Button
                  variant="quiet"
                  aria-label={`${givingUp}: ${name}`}
                  onClick={() => {
                    setWithdrawn(id);
                    onGiveUp(character);
                  }}
                >
                  {givingUp}
                </Button>
              )}
            </li>
          );
        })}
      </Stack>
      <Button variant="quiet" onClick={onLeave}>
        Join another table
      </Button>
    </Page>
  );
}
