import type { Campaign } from "../../../api/routes.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { GmLink } from "../../connection/gm-link.ts";

/** What every screen of a campaign is given. `campaign` is fetched again whenever it changes. */
export interface ScreenProps {
  campaign: Campaign;
  ruleset: Ruleset;
  link: GmLink;
  /** The parts of the address after the screen's name. */
  rest: readonly string[];
}
