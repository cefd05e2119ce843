import { AxeBuilder } from "@axe-core/playwright";
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { lowestRoll } from "../../src/dice/notation.ts";
import type { Dice } from "../../src/dice/port.ts";
import { launchChromium } from "./chromium.ts";
import { startTestServer } from "./server.ts";

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1280, height: 800 };
const TV = { width: 1920, height: 1080 };

/** Reaches loopback, and is no secure context, like the GM's computer seen from a phone. */
export const PLAIN_HOST = "table.test";

const PATIENCE_MS = 30_000;

/** Every die that the program rolls shows 1, so that only the real dice decide a story. */
const ones = (): Dice => ({ roll: ({ dice }) => lowestRoll(dice) });

export const button = (within: Page | Locator, name: string | RegExp) => within.getByRole("button", { name });

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

/** Waits until the text is on show there. */
export const shows = (where: Locator, text: string | RegExp) =>
  expect.poll(() => where.allInnerTexts().then(String), { timeout: PATIENCE_MS }).toMatch(text);

/** A Seat's main buttons. */
export const dock = (phone: Page) => region(phone, "What do you do?");

export async function takeUpDice(phone: Page) {
  await button(phone, "Real dice").click();
  await phone.getByRole("button", { name: "Real dice", pressed: true }).waitFor();
}

/** It can be pressed with no scrolling: it is on the screen, with nothing over it. */
export const expectAtHand = (target: Locator) =>
  expect
    .poll(
      () =>
        target.evaluate((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
        }),
      { timeout: PATIENCE_MS },
    )
    .toBe(true);

/** Types what a real die shows, into the prompt with this label. */
export async function roll(page: Page, label: string, value: number) {
  const field = region(page, "Roll the dice").getByLabel(label);
  await field.fill(String(value));
  await field.press("Enter");
}

/** In both themes: no serious axe finding, and nothing wider than the screen. `SCREENSHOTS=folder` keeps pictures. */
export async function review(page: Page, name: string) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    await page.evaluate(() => {
      for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
    });
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${colorScheme}.png`, fullPage: true });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      `${name}, ${colorScheme}`,
    ).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBeLessThanOrEqual(0);
}

interface SceneFile {
  ruleset: string;
  characters: { name: string; npc?: boolean }[];
}

async function openTable(browser: Browser, scene: SceneFile, options: Parameters<typeof startTestServer>[0] = {}) {
  const server = await startTestServer({ dice: ones, ...options });
  const pages: Page[] = [];
  const faults: string[] = [];
  onTestFinished(async () => {
    for (const page of pages) await page.context().close();
    await server.close();
    expect(faults).toEqual([]);
  });
  const { gm } = server;
  const { id: campaign } = await gm.call("POST /api/campaigns", {}, { name: "Thursdays", ruleset: scene.ruleset });
  const text = JSON.stringify({ trapwright: 1, ...scene });
  const imported = await gm.call("POST /api/campaigns/:campaign/scenes/import", { campaign }, { text });
  const { party } = await gm.call(
    "PUT /api/campaigns/:campaign/party",
    { campaign },
    { sheets: imported.offered, mode: "add" },
  );
  const seats = () => gm.call("GET /api/campaigns/:campaign/seats", { campaign });

  /** Each page is a device of its own, with its own cookies. */
  async function open(url: string | undefined, viewport = PHONE) {
    const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
    const page = await context.newPage();
    pages.push(page);
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    await page.goto(String(url));
    return page;
  }

  return {
    server,
    campaign,
    seats,
    open,
    ids: (name: string) => ({ campaign, member: party.find(({ sheet }) => sheet.name === name)?.id }),
    start: () => gm.call("POST /api/campaigns/:campaign/scenes/:scene/start", { campaign, scene: imported.id }),
    /** The GM's socket, for a test that is not about their screen. */
    gmSocket: () => gm.connect(`/socket/gm/${campaign}`),
    async gmScreen() {
      const page = await open(server.gmLink, LAPTOP);
      await page.getByText("Thursdays").first().waitFor();
      await page.goto(new URL(`/#/${campaign}/table`, server.gmLink).href);
      return page;
    },
    async phone(name: string) {
      const page = await open((await seats()).join[0]?.url);
      await button(page, name).click();
      await page.getByRole("heading", { name, level: 1 }).waitFor();
      return page;
    },
    display: async (viewport = TV) => open((await seats()).display[0]?.url, viewport),
  };
}

/** Starts Chromium for a file's tests. Each call of the result gives a server with a campaign that holds the scene. */
export function withScreens() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium(`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, "--no-proxy-server");
  });
  afterAll(() => browser.close());
  return <Scene extends SceneFile>(scene: Scene, options?: Parameters<typeof openTable>[2]) =>
    openTable(browser, scene, options);
}
