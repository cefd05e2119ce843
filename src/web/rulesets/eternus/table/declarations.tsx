import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { capitalised } from "../../../../engine/schema/words.ts";
import { knows } from "../../../../engine/state.ts";
import type { Square } from "../../../../grid/square.ts";
import { formatChance } from "../../../../odds/chance.ts";
import type { Character, Eternus, Trap } from "../../../../rulesets/eternus/index.ts";
import { featChance, findBoxChance, initiativeChance } from "../../../../rulesets/eternus/odds/rolls.ts";
import { canFindBox, whySkipped } from "../../../../rulesets/eternus/rules/box.ts";
import { COUNTER_BONUS } from "../../../../rulesets/eternus/rules/chances.ts";
import { isDown } from "../../../../rulesets/eternus/state.ts";
import { BOX_ACTIONS } from "../../../../rulesets/eternus/terms.ts";
import { withoutSquares } from "../../../screens/play/wording.ts";
import { nameOf, type Tabletop, useTabletop } from "../../../screens/table/tabletop.ts";
import { Select } from "../../../ui/select.tsx";
import { Table } from "../../../ui/table.tsx";
import { VisuallyHidden } from "../../../ui/visually-hidden.tsx";
import { countersOf, type Deed, declaration, hasDeclared } from "./plans.ts";

type Option<Value> = { value: Value; label: string; disabled?: boolean };

const MOVES: Option<Deed>[] = [
  { value: "approach", label: "Move to the box" },
  { value: "flee", label: "Move away" },
];

const counterOptions = (counters: readonly string[]): Option<string>[] => [
  { value: "", label: "None" },
  ...counters.map((value) => ({ value, label: capitalised(value.replaceAll("-", " ")) })),
];

/** With someone to ask about, each shows its chance, or why it cannot be declared. */
function deedOptions(tabletop: Tabletop<Eternus>, trap: Trap, who?: Character): Option<Deed>[] {
  const work = BOX_ACTIONS.map((value): Option<Deed> => {
    const label = value === "strike" ? "Strike the box" : capitalised(value);
    const refusal = who && tabletop.whyNot(declaration(tabletop, trap, who, undefined, value));
    if (refusal) return { value, label: `${label}: ${refusal}`, disabled: true };
    if (!who || value === "strike") return { value, label };
    const bonuses = value === "deactivate" && who.counterBonus.includes(trap.id) ? [COUNTER_BONUS] : [];
    return { value, label: `${label}, ${formatChance(featChance(value, who, trap, bonuses))}` };
  });
  // On a map, any other move is drawn on it.
  const moves = MOVES.filter(({ value }) => !tabletop.game.stage.terrain || (value === "approach" && trap.boxFound));
  return [{ value: "none", label: "None" }, ...work, ...moves];
}

function Declaration({ trap, who }: { trap: Trap; who: Character }): ReactNode {
  const tabletop = useTabletop<Eternus>();
  const { game, play } = tabletop;
  const { action } = who;
  const counter = who.counter ?? undefined;
  const work = action && action.kind !== "move" && action.trap === trap.id ? action.kind : undefined;
  const told = action && !work ? game.ruleset.gmView.character(game, who).action : undefined;
  const name = nameOf(who);
  const looks = knows(who, trap) && canFindBox(game, who, trap);
  return (
    <tr>
      <th scope="row">
        {name} {hasDeclared(who) && <Check aria-label="has declared" role="img" />}
      </th>
      <td>
        <Select
          label={`${name}'s counter`}
          hideLabel
          options={counterOptions([...new Set([...countersOf(tabletop, trap), ...(counter ? [counter] : [])])])}
          value={counter ?? ""}
          onChange={(picked) => play(declaration(tabletop, trap, who, picked || undefined, "declared"))}
        />
      </td>
      <td>
        <Select<Deed>
          label={`${name}'s action`}
          hideLabel
          hint={work && whySkipped(game, who, work, trap)}
          options={[
            ...(told ? [{ value: "declared" as const, label: capitalised(withoutSquares(told)) }] : []),
            ...deedOptions(tabletop, trap, who),
          ]}
          value={work ?? (told ? "declared" : "none")}
          onChange={(deed) => play(declaration(tabletop, trap, who, counter, deed))}
        />
      </td>
      {!trap.boxFound && (
        <td data-numeric data-label="Finds box">
          {looks ? formatChance(findBoxChance(game, trap, who)) : "not now"}
        </td>
      )}
      {trap.status === "active" && (
        <td data-numeric data-label="First">
          {formatChance(initiativeChance(game, trap, who))}
        </td>
      )}
    </tr>
  );
}

function AllAlike({ trap, standing }: { trap: Trap; standing: readonly Character[] }): ReactNode {
  const tabletop = useTabletop<Eternus>();
  const party = standing.filter((who) => !who.sheet.npc);
  const declare = (stepFor: (who: Character, booked: Square[]) => ReturnType<typeof declaration>): unknown => {
    const booked: Square[] = [];
    const steps = party.map((who) => stepFor(who, booked));
    const allowed = steps.filter((step) => !tabletop.whyNot(step));
    // If nobody may, the first refusal says why.
    return tabletop.playEach(allowed.length > 0 ? allowed : steps);
  };
  return (
    <tr>
      <td />
      <th scope="col">
        <VisuallyHidden>Counter</VisuallyHidden>
        <Select
          label="One counter for everyone"
          hideLabel
          placeholder="All counter…"
          options={counterOptions(countersOf(tabletop, trap)).slice(1)}
          value={undefined}
          onChange={(picked) => declare((who) => declaration(tabletop, trap, who, picked, "declared"))}
        />
      </th>
      <th scope="col">
        <VisuallyHidden>Action</VisuallyHidden>
        <Select<Deed>
          label="One action for everyone"
          hideLabel
          placeholder="All do…"
          options={deedOptions(tabletop, trap)}
          value={undefined}
          onChange={(deed) =>
            declare((who, booked) => declaration(tabletop, trap, who, who.counter ?? undefined, deed, booked))
          }
        />
      </th>
      {!trap.boxFound && (
        <th scope="col" data-numeric>
          Finds box
        </th>
      )}
      {trap.status === "active" && (
        <th scope="col" data-numeric>
          Acts first
        </th>
      )}
    </tr>
  );
}

/** What each will do in the coming round. The heading's two lists declare for the whole party at once. */
export function Declarations({ trap }: { trap: Trap }): ReactNode {
  const { game } = useTabletop<Eternus>();
  const standing = game.state.characters.filter((who) => !isDown(who));
  return (
    <Table label="Declarations">
      <thead>
        <AllAlike {...{ trap, standing }} />
      </thead>
      <tbody>
        {standing.map((who) => (
          <Declaration key={who.id} {...{ trap, who }} />
        ))}
      </tbody>
    </Table>
  );
}
