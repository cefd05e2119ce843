import { readdirSync, readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { printoutHtml } from "../../../src/formats/print/html.ts";
import { printoutOf } from "../../../src/formats/print/sheets.ts";
import { launchChromium } from "../../support/chromium.ts";
import { trapwright } from "../../support/command-line.ts";
import { situationWith } from "../../support/parties.ts";
import { unruly } from "./unruly.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** A4, the narrower paper, less its margins. */
const WIDTH = Math.floor(((210 - 20) / 25.4) * 96);

/** Whatever is off the page, or spills from its own box. */
const SPILT = `[...document.querySelectorAll("article *")]
  .filter((each) => each.getBoundingClientRect().right > ${WIDTH} || each.getBoundingClientRect().left < 0 || each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.outerHTML.slice(0, 80))`;

test.each(["atomic", "eternus"])("long and hostile texts stay text, and stay on the page, in %s", async (game) => {
  const scene = unruly(game);
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 900 } });
  onTestFinished(() => page.close());
  await page.emulateMedia({ media: "print" });
  for (const sheet of ["gm", "handout", "scene"]) {
    const { stdout } = await trapwright(["card", "-", "--format", "html", "--sheet", sheet], { stdin: scene });
    await page.setContent(stdout);
    expect(await page.locator("script, img, a").count()).toBe(0);
    expect(await page.locator("body").textContent()).toContain(scene.traps[0].seen);
    expect(await page.evaluate(SPILT)).toEqual([]);
  }
});

test.each(["toll-bridge", "drowned-bell"])(
  "each library card takes one Letter page, for the party of %s",
  async (name) => {
    const read = (file) => parse(readFileSync(file, "utf8"));
    const { ruleset, characters } = read(`examples/${name}.yaml`);
    const leaves = readdirSync(`library/${ruleset}`).flatMap(
      (file) => printoutOf(situationWith(ruleset, { ...read(`library/${ruleset}/${file}`), characters }), "gm").leaves,
    );
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.setContent(printoutHtml({ title: "Cards", leaves }));
    const pdf = await page.pdf({ format: "Letter" });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(leaves.length);
  },
);
