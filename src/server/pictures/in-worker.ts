import { spawn } from "node:child_process";
import { reject } from "../../campaign/rejection.ts";
import { causeText } from "../../formats/map-report.ts";
import type { JobName, Order, Outcome, Result } from "../../pictures/jobs.ts";

/**
 * Does one job in a process of its own, which no table waits for, whose memory goes when it does, and which can be
 * stopped in the middle of decoding. `command` is what Node is to run. The process is gone when this settles.
 */
export async function inWorker<Name extends JobName>(
  command: readonly string[],
  name: Name,
  order: Order<Name>,
  signal: AbortSignal,
): Promise<Result<Name>> {
  signal.throwIfAborted();
  const outcome = await new Promise<Outcome<Name>>((resolve) => {
    const child = spawn(process.execPath, command, { stdio: ["ignore", "ignore", "inherit", "ipc"], signal });
    let heard: Outcome<Name> = { error: "The process that reads pictures stopped early.", code: undefined };
    child.on("message", (message: Outcome<Name>) => {
      heard = message;
    });
    child.on("error", (error) => {
      heard = { error: String(error), code: undefined };
    });
    child.on("close", () => resolve(heard));
    child.send({ name, order });
  });
  signal.throwIfAborted();
  if ("cause" in outcome) reject("invalid", causeText(outcome.cause));
  if ("error" in outcome) throw Object.assign(new Error(outcome.error), { code: outcome.code });
  return outcome.value;
}
