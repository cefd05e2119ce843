import type { Narration } from "./narration.ts";
import type { Character, Trap } from "./state.ts";
import type { Table } from "./table.ts";

type Unmet = { trap: Trap; who: Character; deed: "set off" | "notice"; why: string };

const unmet: Narration<Unmet> = {
  once: ({ trap, who, deed }) => `${deed} ${trap.id} ${who.id}`,
  gm: ({ trap, who, deed, why }) => ({
    text: `${who.sheet.name} does not ${deed} ${trap.sheet.name}: ${why}.`,
    tone: "aside",
  }),
};

/** Tells the GM, once a step, why someone did not set a trap off. */
export function explainQuiet(table: Table, trap: Trap, who: Character, why: string): void {
  table.log?.tell(unmet, { trap, who, deed: "set off", why });
}

/** Tells the GM, once a step, why someone did not notice a trap in range. */
export function explainUnnoticed(table: Table, trap: Trap, who: Character, why: string): void {
  table.log?.tell(unmet, { trap, who, deed: "notice", why });
}
