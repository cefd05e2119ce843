import { replaceParty } from "../campaign/other-party.ts";
import { readParty } from "../formats/party/read.ts";
import type { LoadedScene } from "../formats/scene.ts";
import { BadInput, type Context } from "./context.ts";
import { printErrors } from "./terminal.ts";
import { accepted, fileLabel, readTextFile } from "./text-file.ts";

/** The scene with a spreadsheet's party in place of its own. */
export async function withPartyFile(loaded: LoadedScene, file: string, context: Context): Promise<LoadedScene> {
  const { text } = accepted(file, await readTextFile(file, context));
  const { sheets, notes } = accepted(file, readParty(text, loaded.ruleset));
  printErrors(
    context,
    notes.map((note) => `${fileLabel(file)}: ${note}`),
  );
  try {
    return replaceParty(loaded, sheets);
  } catch (error) {
    throw error instanceof RangeError ? new BadInput(`${fileLabel(file)}: ${error.message}`) : error;
  }
}
