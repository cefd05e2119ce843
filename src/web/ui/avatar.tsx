import type { ReactNode } from "react";
import "./avatar.css";
import { MONSTER_COLOR, nameInitial, partyColors } from "./name-color.ts";

interface AvatarProps {
  name: string;
  /** Everyone in the party, so that no two share a colour. Whoever is not among them is a monster. */
  party: readonly { name: string }[];
  size?: "small" | "medium" | "big";
  down?: boolean;
  /** Adds a dot: lit while their player is connected, hollow while not. */
  online?: boolean;
}

/** A character's token. It is decoration, so put the name and any status beside it in words. */
export function Avatar({ name, party, size = "medium", down, online }: AvatarProps): ReactNode {
  const color = partyColors(party.map((each) => each.name)).get(name);
  return (
    <span
      className="ui-avatar"
      aria-hidden
      data-initial={nameInitial(name)}
      data-size={size}
      data-down={down || undefined}
      data-online={online}
      style={color ? { backgroundColor: color } : { backgroundColor: MONSTER_COLOR, color: "#fff" }}
    />
  );
}
