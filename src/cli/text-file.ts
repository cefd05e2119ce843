import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { NOT_TEXT } from "../formats/document.ts";
import type { FileFault, Reading } from "../formats/fault.ts";
import { MAX_BYTES_WITH_WALLS, TOO_LARGE } from "../formats/limits.ts";
import { BadInput, type Context } from "./context.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

const ZIPPED = "The file is binary: a zip file or a workbook. Unpack it, or save it as CSV in UTF-8.";

/** Line 0 stands for the file as a whole. */
const unreadable = (message: string): Reading<never> => ({ ok: false, faults: [{ line: 0, column: 0, message }] });

/** Reads a file, or standard input for `-`, and stops as soon as it is past the limit. */
export async function readBytes(
  file: string,
  context: Context,
  limit: { bytes: number; message: string },
): Promise<Reading<{ bytes: Buffer }>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    if (file !== "-" && (await stat(file)).size > limit.bytes) return unreadable(limit.message);
    for await (const chunk of file === "-" ? context.stdin() : createReadStream(file, { highWaterMark: 1 << 20 })) {
      size += chunk.length;
      if (size > limit.bytes) return unreadable(limit.message);
      chunks.push(chunk);
    }
    return { ok: true, bytes: Buffer.concat(chunks) };
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    return unreadable(CAUSES[String(error.code)] ?? `The file cannot be read: ${error.message}`);
  }
}

export async function readTextFile(file: string, context: Context): Promise<Reading<{ text: string }>> {
  const read = await readBytes(file, context, { bytes: MAX_BYTES_WITH_WALLS, message: TOO_LARGE });
  if (!read.ok) return read;
  if (read.bytes.toString("latin1", 0, 4) === "PK\x03\x04") return unreadable(ZIPPED);
  return isUtf8(read.bytes) ? { ok: true, text: new TextDecoder().decode(read.bytes) } : unreadable(NOT_TEXT);
}

export const fileLabel = (file: string): string => (file === "-" ? "standard input" : file);

/** In the form that editors and terminals turn into links. */
export function faultLines(file: string, faults: readonly FileFault[]): string[] {
  return faults.map(
    ({ line, column, message }) => `${fileLabel(file)}${line > 0 ? `:${line}:${column}` : ""}: ${message}`,
  );
}

/** What was read, or else the end of the command. */
export function accepted<T>(file: string, reading: Reading<T>): T {
  if (!reading.ok) throw new BadInput(faultLines(file, reading.faults));
  return reading;
}
