import { expect, test } from "vitest";
import { openTable } from "./gm.ts";
import { hall, oil, vault } from "./scenes.ts";

test("one tap takes on everyone who asked, and the GM agrees for a helper and rolls for a slow player", async () => {
  const { page, button, card, logged, next, seat, expectAccessible } = await openTable(hall);
  const [mara, odo] = [await seat("Mara"), await seat("Odo")];
  await card("Odo").getByLabel("Connected").waitFor();
  for (const phone of [mara, odo]) await phone.send({ type: "ask", wish: "on" });
  await page.getByText("Mara and Odo ask to go on").waitFor();
  await expectAccessible();
  await next("On through Burning oil");
  await logged("Mara and Odo move, and are now near");

  await mara.send({ type: "prefer", byHand: true });
  await mara.play({ do: "disable", who: "Mara", trap: mara.shown.view.traps[0].handle, helpers: ["Odo"] });
  await page.getByText("Odo (not agreed yet)").waitFor();
  await next("Agree for the helpers");
  // Odo's natural 1 would end the attempt before her roll, and the log tells either way.
  await logged(/Odo's Subterfuge check to help/);
  if (await button("Roll for them").count()) await button("Roll for them").click();
  await button(/^Undo: Mara/).waitFor();
});

test("the GM says what an act matches and where a throw lands", async () => {
  const lamp = { ...oil, name: "Lamp", trigger: { type: "light", on: "light a torch" } };
  const { page, button, logged, next, seat } = await openTable({ ...hall, traps: [lamp] });
  const odo = await seat("Odo");
  await odo.play({ do: "probe", who: "Odo" });
  await next("It lands on Lamp");
  await logged("a thrown object cannot work its trigger");
  await next("Walk on");
  await button("Odo: Trigger").waitFor();
  await odo.play({ do: "act", who: "Odo", what: "strike a match" });
  await page.getByText("strike a match").waitFor();
  await next("It counts as “light a torch”");
  await page.getByText("Spent", { exact: true }).waitFor();
});

test("the GM pauses the players, holds and refuses a step, and reads a design before approving it", async () => {
  const { page, button, heading, next, seat, turnOn } = await openTable(hall);
  const mara = await seat("Mara");
  const search = { type: "step", step: { do: "search", who: "Mara" } };
  await turnOn("Pause the players");
  expect(await mara.send(search)).toMatchObject({ reason: "paused" });
  await button("Resume").click();
  await turnOn("Hold their steps");
  await mara.send(search);
  await page.getByText("Mara asks to search").waitFor();
  await button(/^No$/).click();
  await heading("The players ask").waitFor({ state: "detached" });
  await button("Nothing to undo").waitFor();

  await mara.send({ type: "design", trap: { ...oil, name: "snare", trigger: { type: "trip-wire" } } });
  await page.getByText("Base difficulty 23").first().waitFor();
  await next("Approve");
  await page.getByRole("radio", { name: "Mara's snare planned" }).waitFor();
});

test("in rounds, a wish to go on becomes a declaration", async () => {
  const { page, logged, next, pick, seat } = await openTable(vault);
  await pick("Spring it", "On Ila and Bram");
  await page.getByText("10 rounds left").waitFor();
  await (await seat("Bram")).send({ type: "ask", wish: "on" });
  await next("Bram declares a move");
  await logged("Bram will move toward 5 ft");
});
