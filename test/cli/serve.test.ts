import { expect, test } from "vitest";
import { withDataFolder } from "../../src/cli/data-folder.ts";
import { serverForTest } from "../server/evening.ts";
import { scratchFolder, trapwright } from "../support/command-line.ts";

test("a port that is taken, or data that is in use, gets a clear message", async () => {
  const { port, data } = await serverForTest();
  const taken = await trapwright(["serve", "--port", `${port}`, "--data", scratchFolder()]);
  expect([taken.status, taken.stderr]).toEqual([2, expect.stringContaining(`Port ${port} is taken`)]);
  const second = await trapwright(["serve", "--port", "0", "--data", data]);
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("already running")]);
});

test.each([
  "Could not locate the bindings file. Tried:\n → build/better_sqlite3.node",
  "The module 'better_sqlite3.node'\nwas compiled against a different Node.js version using\nNODE_MODULE_VERSION 115.",
])("SQLite that is not built gets the command that builds it", async (message) => {
  const failing = withDataFolder(scratchFolder(), () => Promise.reject(new Error(message)));
  await expect(failing).rejects.toMatchObject({ lines: [expect.stringContaining("npm rebuild better-sqlite3")] });
});

test.each([
  ["--port", "99999", "from 0 to 65535"],
  ["--public-url", "https://traps.test/club", "with no path"],
  ["--public-url", "traps.test", "with no path"],
])("%s %s is refused", async (option, value, cause) => {
  const { status, stderr } = await trapwright(["serve", option, value, "--data", scratchFolder()]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
