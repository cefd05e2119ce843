import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { reject } from "../../campaign/rejection.ts";
import type { JobName, Order, Result } from "../../pictures/jobs.ts";
import { inWorker } from "./in-worker.ts";

export interface Bench {
  /** An empty folder, which goes when the work is over. */
  folder: string;
  /** A free name in it for the file to be worked on. */
  source: string;
  signal: AbortSignal;
  run<Name extends JobName>(name: Name, order: Order<Name>): Promise<Result<Name>>;
}

export const cancelled = (): never => reject("invalid", "That was cancelled.");

/** Where slow work on files is done, and undone: however it ends, it leaves nothing behind. */
export class Workbench {
  readonly #root: string;
  readonly #command: readonly string[];
  readonly #cleared: Promise<void>;
  readonly #underWay = new Map<AbortController, Promise<unknown>>();
  #closed = false;

  constructor(root: string, command: readonly string[]) {
    this.#root = root;
    this.#command = command;
    // What a crash left.
    this.#cleared = rm(root, { recursive: true, force: true }).catch(() => {});
  }

  use<Value>(work: (bench: Bench) => Promise<Value>, stop = new AbortController()): Promise<Value> {
    if (this.#closed) stop.abort();
    const done = this.#use(work, stop.signal)
      .catch((error: unknown) => (stop.signal.aborted ? cancelled() : Promise.reject(error)))
      .finally(() => this.#underWay.delete(stop));
    this.#underWay.set(stop, done);
    return done;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const stop of this.#underWay.keys()) stop.abort();
    await Promise.allSettled([this.#cleared, ...this.#underWay.values()]);
  }

  async #use<Value>(work: (bench: Bench) => Promise<Value>, signal: AbortSignal): Promise<Value> {
    await this.#cleared;
    signal.throwIfAborted();
    await mkdir(this.#root, { recursive: true, mode: 0o700 });
    const folder = await mkdtemp(join(this.#root, "job-"));
    try {
      const run: Bench["run"] = (name, order) => inWorker(this.#command, name, order, signal);
      return await work({ folder, source: join(folder, "source"), signal, run });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}
