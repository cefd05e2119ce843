import { DoorOpen, Footprints } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Kinds } from "../../../engine/ruleset.ts";
import type { Character } from "../../../engine/state.ts";
import { doorMeant } from "../../../engine/steps/doors.ts";
import type { BoardPart } from "../map/board-part.ts";
import { StepButton } from "./step-button.tsx";
import { useTabletop } from "./tabletop.ts";
import { floorFor, walkingOn } from "./ways.ts";

interface WalkOnProps<K extends Kinds> {
  board: BoardPart<K>;
  trap: K["trap"];
  movers: readonly Character[];
  next: boolean;
  children: string;
}

/** On a map: takes them toward a trap, door by door. It is left out when there is no way. */
export function WalkOn<K extends Kinds>({ board, trap, movers, next, children }: WalkOnProps<K>): ReactNode {
  const { game } = useTabletop<K>();
  const among = movers.map(({ id }) => id).join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `among` stands for `movers`, which is a new list each time
  const step = useMemo(
    () => walkingOn(game, floorFor(game, board, movers), movers, board.shapeForGm(game, trap)),
    [game, trap, among],
  );
  if (!step) return null;
  return step.do === "door" ? (
    <StepButton
      {...{ step, next }}
      icon={DoorOpen}
      hint={doorMeant(game, step.at, true)?.locked ? "It is locked: you decide" : "It is in the way"}
    >
      Open the door
    </StepButton>
  ) : (
    <StepButton {...{ step, next }} icon={Footprints} hint="Toward the trap">
      {children}
    </StepButton>
  );
}
