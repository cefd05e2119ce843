import { createContext, use } from "react";
import type { Campaign } from "../../../api/routes.ts";
import type { Builder } from "./builder.ts";
import type { WorkScene } from "./use-scene.ts";

/** What every part of the Workshop works with. */
export interface Workbench {
  campaign: Campaign;
  builder: Builder;
  scene: WorkScene;
  /** Plays an `edit` on the scene, and says whether it was accepted. */
  edit(step: object): Promise<boolean>;
}

export const WorkbenchContext = createContext<Workbench | undefined>(undefined);

export function useWorkbench(): Workbench {
  const workbench = use(WorkbenchContext);
  if (!workbench) throw new Error("This belongs in the Workshop.");
  return workbench;
}
