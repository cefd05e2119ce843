import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { parse } from "yaml";
import { launchChromium } from "../../test/support/chromium.ts";
import { startTestServer } from "../../test/support/server.ts";
import { duration, report } from "../harness.ts";
import { npm } from "../project.ts";

const SLOWDOWN = 4;
const LONGEST_TASK_MS = 50;
const PARTY = 6;
/** Quick typing, and typing slow enough that the odds and the charts are drawn between the keys. */
const PAUSES_MS = [80, 500];

const SITTINGS = [
  {
    example: "oil-hall",
    typed: { Name: "Burning oil", "Damage dice": "12d8+2d6", "Area, in Spaces": "16", "Power's cost": "245" },
    number: "Power's cost",
  },
  {
    example: "ember-vault",
    typed: { Name: "Frost bell", Percent: "85", "Power level": "12", Type: "water" },
    number: "Percent",
  },
];

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds: by the clock, and on the processor, which leaves out what a busy machine gave to others. */
  dur?: number;
  tdur?: number;
}

const settled = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => document.querySelector(".workshop-axis") && !document.querySelector('[aria-busy="true"]'));

/** The tasks of the thread that took the keys, in milliseconds, the longest first. */
function tasksIn(trace: Buffer, clock: "dur" | "tdur"): number[] {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const key = events.find(({ name }) => name === "EventDispatch");
  return events
    .filter(({ name, pid, tid }) => name === "RunTask" && pid === key?.pid && tid === key.tid)
    .map((task) => (task[clock] ?? 0) / 1000)
    .sort((one, other) => other - one);
}

async function typeInto(
  page: Page,
  typed: Record<string, string | undefined>,
): Promise<{ tasks: number[]; busiest: number; keys: number }> {
  // Found beforehand, since a search of the page would count as one of its tasks.
  const fields = await Promise.all(
    Object.entries(typed).map(async ([label, text = ""]) => ({
      text,
      input: await page.getByLabel(label, { exact: true }).elementHandle(),
    })),
  );
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  let keys = 0;
  for (const pause of PAUSES_MS) {
    for (const { input, text } of fields) {
      await input?.focus();
      await input?.evaluate((field: HTMLInputElement) => field.select());
      for (const key of text) {
        await page.keyboard.type(key);
        await page.waitForTimeout(pause);
        keys += 1;
      }
    }
  }
  const trace = await browser.stopTracing();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return { tasks: tasksIn(trace, "dur"), busiest: tasksIn(trace, "tdur")[0] ?? Number.NaN, keys };
}

npm(["run", "build"]);
const server = await startTestServer();
const browser = await launchChromium();
try {
  for (const { example, typed, number } of SITTINGS) {
    const { ruleset, characters } = parse(readFileSync(`examples/${example}.yaml`, "utf8"));
    const heroes = characters.filter(({ npc }: { npc?: boolean }) => !npc);
    const sheets = Array.from({ length: PARTY }, (_, at) => ({
      ...heroes[at % heroes.length],
      name: `Hero ${at + 1}`,
    }));
    const { id: campaign, title } = await server.gm.call("POST /api/campaigns", {}, { name: example, ruleset });
    await server.gm.call("PUT /api/campaigns/:campaign/party", { campaign }, { sheets, mode: "add" });

    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(server.gmLink);
    await page.getByText(example).waitFor();
    await page.goto(`${server.origin}/#/${campaign}/workshop`);
    await settled(page);
    assert.equal(await page.locator(".workshop-figures").first().locator("tbody tr").count(), PARTY);
    const unmarked = await page.getByLabel(number, { exact: true }).evaluateHandle((input) => {
      const counts = { keys: 0, stale: 0 };
      window.addEventListener("input", ({ target }) => {
        if (target !== input) return;
        counts.keys += 1;
        queueMicrotask(() => {
          counts.stale += Number(!document.querySelector(".workshop-verdict")?.closest("[data-stale]"));
        });
      });
      return counts;
    });

    const { tasks, busiest, keys } = await typeInto(page, typed);
    const bare = await browser.newPage();
    await bare.setContent(
      Object.keys(typed)
        .map((label) => `<label>${label}<input></label>`)
        .join(""),
    );
    const [floor = Number.NaN] = (await typeInto(bare, typed)).tasks;
    await bare.close();
    await settled(page);
    const [longest = Number.NaN] = tasks;
    const over = tasks.filter((task) => task > LONGEST_TASK_MS).length;
    report(
      `The longest task while typing, with the CPU slowed ${SLOWDOWN}× and a party of six, against ${LONGEST_TASK_MS} ms: ${title}`,
      longest / LONGEST_TASK_MS,
      { atMost: 1 },
      `${duration(longest)}, and ${over} over the limit, in ${keys} keys; ${duration(busiest)} on the processor; ${duration(floor)} in a page of bare fields`,
    );
    const counts = await unmarked.jsonValue();
    assert(counts.keys > 0);
    report(
      `The share of keys that left old odds unmarked: ${title}`,
      counts.stale / counts.keys,
      { atMost: 0 },
      `${counts.stale} of ${counts.keys}`,
    );
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
