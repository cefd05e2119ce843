// Each case runs in a process of its own, with a 512 MB heap. Times are the processor's, which a busy machine disturbs least.
import { spawnSync } from "node:child_process";
import { GCProfiler, type GCProfilerResult, getHeapStatistics } from "node:v8";
import { GROWING, PAST_LIMITS } from "./limits/cases.ts";

const QUICK_SECONDS = 2;
/** A job that is quicker than this is repeated, or the clock is what gets measured. */
const SAMPLE_SECONDS = 0.2;
/** Ten times the job, with room for the collector and the caches. */
const MOST_GROWTH = { time: 20, memory: 12 };

function secondsFor(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** All that the work allocates, in the heap and in buffers. Unlike a peak, which it bounds, it is the same whenever the collector runs. */
function bytesFor(work: () => unknown): number {
  const inUse = (): number => getHeapStatistics().used_heap_size + getHeapStatistics().external_memory;
  const held = ({ heapStatistics: heap }: GCProfilerResult["statistics"][0]["afterGC"]): number =>
    heap.usedHeapSize + heap.externalMemory;
  const profiler = new GCProfiler();
  const before = inUse();
  profiler.start();
  work();
  const gained = inUse() - before;
  return profiler
    .stop()
    .statistics.reduce((sum, { beforeGC, afterGC }) => sum + held(beforeGC) - held(afterGC), gained);
}

const peak = (): string => `${Math.round(process.resourceUsage().maxRSS / 1024)} MB of process`;

function refuse(name: string): boolean {
  const [make, read, expected] = PAST_LIMITS[name];
  const input = make();
  let said = "";
  const seconds = secondsFor(() => (said = read(input)));
  console.log(
    `${seconds.toFixed(2)} s, ${peak()}${expected.test(said) ? "" : `, but it said "${said.slice(0, 200)}"`}`,
  );
  return expected.test(said) && seconds < QUICK_SECONDS;
}

function grow(name: string): boolean {
  const [make, read, size] = GROWING[name];
  const [usual, large] = [make(size), make(10 * size)];
  const said = read(large);
  const least = (cost: typeof secondsFor, input: string, times: number): number =>
    Math.min(...[1, 2, 3].map(() => cost(() => Array.from({ length: times }, () => read(input))) / times));
  const repeats = Math.ceil(SAMPLE_SECONDS / Math.max(0.001, least(secondsFor, large, 1)));
  const growth = (cost: typeof secondsFor): number => least(cost, large, repeats) / least(cost, usual, 10 * repeats);
  const [time, memory] = [growth(secondsFor), growth(bytesFor)];
  const refusal = said && `, but it said "${said.slice(0, 200)}"`;
  console.log(`${time.toFixed(1)} times the time, ${memory.toFixed(1)} times the memory, ${peak()}${refusal}`);
  return said === "" && time < MOST_GROWTH.time && memory < MOST_GROWTH.memory;
}

const [wanted = "", mode] = process.argv.slice(2);
if (mode === "alone") process.exitCode = (wanted in PAST_LIMITS ? refuse : grow)(wanted) ? 0 : 1;
else
  for (const name of Object.keys({ ...PAST_LIMITS, ...GROWING }).filter((each) => each.includes(wanted))) {
    const args = ["--max-old-space-size=512", "--single-threaded-gc", import.meta.filename, name, "alone"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", timeout: 180_000 });
    const outcome = stdout.trim() || /.*(Error|FATAL).*/.exec(stderr)?.[0] || "it took over three minutes";
    console.log(`${status === 0 ? "ok    " : "MISSED"} ${name}: ${outcome}`);
    if (status !== 0) process.exitCode = 1;
  }
