import { copyFileSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { backUpFolder, listBackups } from "../../src/store/backups.ts";
import { databaseIn } from "../../src/store/data-folder.ts";
import { MIGRATIONS } from "../../src/store/migrations.ts";
import { Store } from "../../src/store/store.ts";
import { scratchFolder, trapwright } from "../support/command-line.ts";

const DAY = 24 * 60 * 60 * 1000;
const LATER = [...MIGRATIONS, "CREATE TABLE later (id INTEGER)"];

async function inStore(folder, work, migrations?) {
  const store = await Store.open(folder, migrations);
  try {
    return await work(store);
  } finally {
    store.close();
  }
}

async function folderWith(note) {
  const folder = scratchFolder();
  await inStore(folder, (store) => store.set("note", note));
  return folder;
}

const noteIn = (folder) => inStore(folder, (store) => store.setting("note"));

describe("opening", () => {
  test("writes through to the disk, and keeps its file private", async () => {
    const folder = scratchFolder();
    const settings = await inStore(folder, ({ database }) =>
      ["journal_mode", "synchronous"].map((name) => database.pragma(name, { simple: true })),
    );
    expect(settings).toEqual(["wal", 2]);
    if (process.platform !== "win32") expect(statSync(databaseIn(folder)).mode & 0o077).toBe(0);
  });

  test.each([
    ["is no database", (file) => writeFileSync(file, "My notes. ".repeat(500))],
    ["is cut short", (file) => truncateSync(file, 10_000)],
    ["is empty", (file) => truncateSync(file, 0)],
    ["has a spoilt page", (file) => writeFileSync(file, readFileSync(file).fill(0xab, 8192, 12_288))],
    ["is another program's", (file) => new Database(file).exec("PRAGMA application_id = 7").close()],
  ])("a file that %s is left as it is, and the message leads to a backup", async (_, spoil) => {
    const folder = await folderWith("kept");
    await inStore(folder, (store) => store.upkeep(Date.now()));
    spoil(databaseIn(folder));
    const bytes = readFileSync(databaseIn(folder));
    const [backup] = listBackups(folder);
    await expect(Store.open(folder)).rejects.toThrow(`run: trapwright restore "${backup}"`);
    expect(readFileSync(databaseIn(folder)).equals(bytes)).toBe(true);

    const { status, stdout } = await trapwright(["restore", backup, "--data", folder]);
    expect([status, await noteIn(folder)]).toEqual([0, "kept"]);
    if (bytes.length > 0) expect(readFileSync(stdout.match(/kept in (.*)/)[1]).equals(bytes)).toBe(true);
  });

  test("a later version's database is left as it is", async () => {
    const folder = await folderWith("kept");
    await inStore(folder, () => {}, LATER);
    const bytes = readFileSync(databaseIn(folder));
    await expect(Store.open(folder)).rejects.toThrow("Update Trapwright");
    expect(readFileSync(databaseIn(folder)).equals(bytes)).toBe(true);
  });

  test("an upgrade is backed up first, and one that fails changes nothing", async () => {
    const folder = await folderWith("kept");
    await expect(Store.open(folder, [...MIGRATIONS, "DELETE FROM settings; NONSENSE"])).rejects.toThrow("syntax");
    expect([await noteIn(folder), listBackups(folder, "before-upgrade").length]).toEqual(["kept", 1]);
  });

  test("a folder that cannot be made is named", async () => {
    const file = databaseIn(await folderWith("kept"));
    await expect(Store.open(join(file, "data"))).rejects.toThrow(`cannot write to ${file}`);
  });
});

describe("upkeep", () => {
  test("backs up only what has changed, and keeps a bounded number", async () => {
    const folder = await folderWith("first");
    await inStore(folder, async (store) => {
      await store.upkeep(Date.now());
      await store.upkeep(Date.now() + DAY);
      expect(listBackups(folder)).toHaveLength(1);
      for (let day = 1; day <= 16; day++) {
        // File times are coarser than the clock.
        await new Promise((resolve) => setTimeout(resolve, 20));
        store.set("note", `${day}`);
        await store.upkeep(Date.now() + DAY);
      }
    });
    expect(readdirSync(join(folder, "backups"))).toHaveLength(14);
    await trapwright(["restore", listBackups(folder).at(-1), "--data", folder]);
    expect(await noteIn(folder)).toBe("3");
  });

  test("forgets what was deleted over thirty days ago", async () => {
    await inStore(scratchFolder(), async (store) => {
      for (const [id, days] of [
        ["old", 31],
        ["recent", 29],
      ]) {
        store.traps.save({ id, ruleset: "any", trap: {} });
        store.traps.markDeleted(id, Date.now() - days * DAY);
      }
      await store.upkeep(Date.now());
      for (const id of ["old", "recent"]) store.traps.markDeleted(id, null);
      expect(store.traps.all().map(({ id }) => id)).toEqual(["recent"]);
    });
  });
});

describe("backup and restore", () => {
  test("a backup works beside a server, and a restore waits for it to stop, and keeps what it replaces", async () => {
    const [folder, file] = [scratchFolder(), join(scratchFolder(), "spring.db")];
    await inStore(folder, async (store) => {
      store.set("note", "spring");
      expect((await trapwright(["backup", file, "--data", folder])).status).toBe(0);
      store.set("note", "summer");
      expect(await trapwright(["backup", file, "--data", folder])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("there already"),
      });
      expect(await trapwright(["restore", file, "--data", folder])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("already running"),
      });
    });
    await trapwright(["restore", file, "--data", folder]);
    expect(await noteIn(folder)).toBe("spring");
    const [, kept] = (await trapwright(["restore", "--data", folder])).stdout.split("\n");
    await trapwright(["restore", kept, "--data", folder]);
    expect(await noteIn(folder)).toBe("summer");
  });

  test("a backup ends while another connection writes without a pause", async () => {
    const folder = await folderWith("x".repeat(2_000_000));
    await inStore(folder, async (store) => {
      let [writes, done] = [0, false];
      const backup = backUpFolder(folder).finally(() => (done = true));
      for (; !done && writes < 100; await nextTurn()) store.set("writes", `${++writes}`);
      await backup;
      expect(writes).toBeLessThan(100);
    });
  });

  test("a damaged, later or missing backup changes nothing", async () => {
    const [folder, later, cut] = [await folderWith("kept"), scratchFolder(), join(scratchFolder(), "cut.db")];
    await inStore(later, () => {}, LATER);
    copyFileSync(databaseIn(folder), cut);
    truncateSync(cut, 10_000);
    for (const [file, cause] of [
      [cut, "damaged"],
      [databaseIn(later), "later Trapwright"],
      [later, "no file"],
    ])
      expect(await trapwright(["restore", file, "--data", folder])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(cause),
      });
    expect(await noteIn(folder)).toBe("kept");
  });
});

test.each([
  [600, 4],
  [1500, 3],
])("with earlier backups of %i MB each, %i are kept, the newest among them", async (megabytes, kept) => {
  const folder = await folderWith("A year of maps");
  const earlier = [];
  for (let count = 0; count < 6; count++) earlier.push(await backUpFolder(folder));
  // The files are sparse, and take no room.
  for (const backup of earlier) truncateSync(backup, megabytes * 1024 ** 2);
  const newest = await backUpFolder(folder);
  expect(listBackups(folder)).toEqual([newest, ...earlier.reverse()].slice(0, kept));
});
