import { resolve } from "node:path";
import { Option } from "commander";
import { BadInput } from "./context.ts";

export const dataOption = (): Option =>
  new Option("--data <folder>", "where campaigns are kept (default: your user's data folder)").env("TRAPWRIGHT_DATA");

/** Its install script was skipped, as some package managers do, or Node has been upgraded since. */
const NO_SQLITE = /^Could not locate the bindings file|better_sqlite3\.node.*NODE_MODULE_VERSION/s;
const BUILD_SQLITE =
  "SQLite is not built for this version of Node. Where Trapwright is installed, allow better-sqlite3's install script, and run: npm rebuild better-sqlite3";

/** Runs work on the data folder, and reports what is wrong with the folder as bad input. */
export async function withDataFolder<Result>(
  given: string | undefined,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const { default: envPaths } = await import("env-paths");
  const { DataError } = await import("../store/data-folder.ts");
  try {
    return await work(resolve(given || envPaths("trapwright", { suffix: "" }).data));
  } catch (error) {
    if (error instanceof Error && NO_SQLITE.test(error.message)) throw new BadInput(BUILD_SQLITE);
    throw error instanceof DataError ? new BadInput(error.message) : error;
  }
}
