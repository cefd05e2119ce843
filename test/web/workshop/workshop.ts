import type { Page } from "playwright-core";
import { button, withScreens } from "../../support/screens.ts";

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export const unfold = (page: Page, label: string) => page.locator("summary", { hasText: label }).click();

/** Resolves once the odds are those of the form as it is now. */
export const currentOdds = (page: Page) =>
  page.locator('[data-column="odds"]:not(:has([aria-busy="true"])) .workshop-verdict').first().waitFor();

export async function pick(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

/** Counts what a person does from now on: each press of a button, and each field or choice that they change. */
export async function countInputs(page: Page) {
  const inputs = await page.evaluateHandle(() => {
    const seen: unknown[] = [];
    document.addEventListener("input", ({ target }) => seen.at(-1) !== target && seen.push(target), true);
    document.addEventListener(
      "click",
      ({ target }) => (target as Element).closest("button, a, summary") && seen.push(target),
      true,
    );
    return seen;
  });
  return () => inputs.evaluate((seen) => seen.length);
}

/** Each call of the result gives the GM's Workshop, open at this scene. */
export function withWorkshop() {
  const openTable = withScreens();
  return async (scene: Parameters<typeof openTable>[0] & Record<string, unknown>) => {
    const table = await openTable(scene);
    const { gm } = table.server;
    const page = await table.gmScreen();
    await page.getByRole("link", { name: "Workshop" }).click();
    await field(page, "Name").waitFor();

    /** The traps of the campaign's scenes, as the server has them. */
    async function stored(at = 0) {
      const { campaign } = table;
      const { scenes } = await gm.call("GET /api/campaigns/:campaign", { campaign });
      const detail = await gm.call("GET /api/campaigns/:campaign/scenes/:scene", { campaign, scene: scenes[at].id });
      return detail.scene.traps;
    }
    return { ...table, page, stored };
  };
}
