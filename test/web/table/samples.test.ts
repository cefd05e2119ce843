import { readFileSync } from "node:fs";
import { test } from "vitest";
import { parse } from "yaml";
import { openTable } from "./gm.ts";

const sample = (name: string) => parse(readFileSync(`examples/${name}.yaml`, "utf8"));

test("the first press of the main button springs a trap on the sample party", async () => {
  const { next, logged, button } = await openTable(sample("toll-bridge"));
  await next("Walk on");
  await logged(/sets off Toll bell/);
  await button(/^Next trap Strongbox needle/).waitFor();
});

test("the party's own trap is offered a monster, and not to be disabled", async () => {
  const { page, next, logged, roll, turnOn } = await openTable(sample("toll-bridge"));
  await turnOn("I roll real dice");
  await page.getByRole("radio", { name: /^Wren's receipt/ }).check();
  await next("Come near");
  await next("Set it");
  await roll("Wren: Skill check", 10);
  await next("Lure The tollkeeper");
  await logged("The tollkeeper sets off Wren's receipt");
});

test("on a map the main button stays in view, and its third press springs a trap", async () => {
  const { next, logged, expectAccessible } = await openTable(sample("cellar"));
  await next("Walk on");
  await next("Open the door");
  await logged(/opens the door/);
  await expectAccessible();
  await next(/Walk on|Come near/);
  await logged(/sets off Bottle line/);
});

test("on an Eternus map the main button leads to a trap, and another is a menu away", async () => {
  const { page, next, logged, pick } = await openTable(sample("astronomers-tomb"));
  await next("Walk on");
  await next("Open the door");
  await next("Walk on");
  await logged(/The orrery/);
  await pick("The orrery", "The last star");
  await page.getByText("It must see its victim").waitFor();
});
