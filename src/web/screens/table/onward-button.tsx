import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Trap } from "../../../engine/state.ts";
import { Button } from "../../ui/button.tsx";
import { SceneButton } from "./scene-control.tsx";
import { nameOf, useTabletop } from "./tabletop.ts";

/** What follows a trap that is over: the next that is armed or planned, any with no place last, or else the scene's end. */
export function OnwardButton({ trap }: { trap: Trap }): ReactNode {
  const { game, chooseTrap } = useTabletop();
  const left = game.state.traps.filter((each) => each !== trap && ["armed", "planned"].includes(each.status));
  const placed = left.filter(({ sheet }) => !(game.stage.terrain && sheet.unplaced));
  const next = placed.find((each) => each.id > trap.id) ?? placed[0] ?? left[0];
  if (!next) return <SceneButton change="end" variant="primary" hint="No trap is left" />;
  return (
    <Button variant="primary" icon={ArrowRight} hint={nameOf(next)} onClick={() => chooseTrap(next.id)}>
      Next trap
    </Button>
  );
}
