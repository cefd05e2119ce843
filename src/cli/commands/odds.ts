import type { Command } from "commander";
import { BadInput, type Invocation } from "../context.ts";
import { examples, JSON_HELP, PARTY_HELP, SCENE_HELP } from "../help.ts";
import { printJson } from "../terminal.ts";

interface Options {
  trap?: string;
  party?: string;
  json?: boolean;
}

async function odds(file: string, options: Options, invocation: Invocation): Promise<void> {
  const { openScene } = await import("../scene-file.ts");
  const { situationAtStart } = await import("../../formats/scene-cards.ts");
  const { trapNamed } = await import("../../engine/lookup.ts");
  const { NoOddsError, oddsOf } = await import("../../engine/odds/odds.ts");
  const { Refusal } = await import("../../engine/refusal.ts");
  const { OddsLimitError } = await import("../../odds/limit.ts");
  const situation = situationAtStart(await openScene(file, invocation, options.party));
  try {
    const chosen = options.trap === undefined ? undefined : [trapNamed(situation, options.trap)];
    const all = oddsOf(situation, undefined, chosen);
    if (!options.json) return (await import("../layout/odds.ts")).printOdds(invocation, all);
    const traps = all.map(({ name, numbers, threat, verdict, advice }) => [
      name,
      { ...numbers, threat, verdict, advice },
    ]);
    printJson(invocation.stdout, { traps: Object.fromEntries(traps) });
  } catch (error) {
    const isInput = error instanceof NoOddsError || error instanceof OddsLimitError || error instanceof Refusal;
    throw isInput ? new BadInput(`${file}: ${error.message}`) : error;
  }
}

export function addOdds(program: Command, invocation: Invocation): void {
  program
    .command("odds")
    .description("show exactly what each trap in a scene will do to the party")
    .argument("<scene>", SCENE_HELP)
    .option("--trap <name>", "only this trap")
    .option("--party <file>", PARTY_HELP)
    .option("--json", JSON_HELP)
    .addHelpText(
      "after",
      examples({
        "odds hall.yaml": "A verdict, a table and advice for each trap",
        'odds hall.yaml --trap "Burning oil" --json': "One trap's chances, from 0 to 1",
      }),
    )
    .action((file: string, options: Options) => odds(file, options, invocation));
}
