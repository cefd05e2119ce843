import type { ReactNode } from "react";
import type { Character } from "../../../engine/state.ts";
import { partyOf } from "../../../engine/table.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { nameOf, useTabletop } from "./tabletop.ts";

export function CharacterAvatar({ character, online }: { character: Character; online?: boolean }): ReactNode {
  const { game } = useTabletop();
  const party = partyOf(game).map(({ sheet }) => sheet);
  return <Avatar name={nameOf(character)} size="small" down={game.ruleset.isDown(character)} {...{ party, online }} />;
}
