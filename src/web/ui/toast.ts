import { useSyncExternalStore } from "react";
import type { Tone } from "./tone.ts";

interface ToastOptions {
  tone?: Tone;
  action?: { label: string; onAction: () => void };
}

interface Toast extends ToastOptions {
  id: number;
  message: string;
  leavesAt: number;
}

const MOST_SHOWN = 3;
const LINGER_MS = 1500;
const GLANCE_MS = 4000;
const READING_MS = 8000;
const DECISION_MS = 12_000;

const listeners = new Set<() => void>();
let toasts: readonly Toast[] = [];
let lastId = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function countDown(): void {
  clearTimeout(timer);
  const [next] = toasts.toSorted((one, other) => one.leavesAt - other.leavesAt);
  if (next) timer = setTimeout(dismissToast, next.leavesAt - Date.now(), next.id);
}

function publish(next: readonly Toast[]): void {
  toasts = next;
  countDown();
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function lifeOf({ action, tone }: ToastOptions): number {
  if (action || tone === "bad" || tone === "danger") return DECISION_MS;
  return tone === "good" ? GLANCE_MS : READING_MS;
}

/** Shows a short message, from anywhere. It replaces its twin and older good news, unless they offer an action. */
export function toast(message: string, options: ToastOptions = {}): void {
  const others = toasts.filter((shown) => shown.action || (shown.message !== message && shown.tone !== "good"));
  lastId += 1;
  publish([...others, { ...options, id: lastId, message, leavesAt: Date.now() + lifeOf(options) }].slice(-MOST_SHOWN));
}

export function dismissToast(id: number): void {
  publish(toasts.filter((shown) => shown.id !== id));
}

/** Keeps the toasts up while someone is reading them. */
export function holdToasts(): void {
  clearTimeout(timer);
}

export function resumeToasts(): void {
  publish(toasts.map((shown) => ({ ...shown, leavesAt: Math.max(shown.leavesAt, Date.now() + LINGER_MS) })));
}

export function useToasts(): readonly Toast[] {
  return useSyncExternalStore(subscribe, () => toasts);
}
