import type { ApiError, BodyOf, ParamsOf, ReplyOf, Route } from "../../api/routes.ts";
import { toast } from "../ui/toast.ts";

/** `status` is 0 when the server could not be reached. */
export type Failure = ApiError & { status: number };

export const UNREACHABLE: Failure = { status: 0, message: "Trapwright cannot be reached. Is it still running?" };

export type Answer<R extends Route> = { ok: true; value: ReplyOf<R> } | ({ ok: false } & Failure);

type Arguments<R extends Route> =
  BodyOf<R> extends undefined
    ? keyof ParamsOf<R> extends never
      ? []
      : [params: ParamsOf<R>]
    : [params: ParamsOf<R>, body: BodyOf<R>];

export function addressOf<R extends Route>(route: R, params?: ParamsOf<R>): string {
  const values: Readonly<Record<string, string>> = params ?? {};
  return route
    .replace(/^\w+ /, "")
    .replace(/:(\w+)/g, (_match, name: string) => encodeURIComponent(values[name] ?? ""));
}

export async function fetchAnswer<R extends Route>(route: R, params?: ParamsOf<R>, body?: unknown): Promise<Answer<R>> {
  try {
    const response = await fetch(addressOf(route, params), {
      method: route.split(" ")[0],
      ...(body !== undefined && { headers: { "content-type": "application/json" }, body: JSON.stringify(body) }),
    });
    const value = await response.json();
    return response.ok ? { ok: true, value } : { ...value, ok: false, status: response.status };
  } catch {
    return { ok: false, ...UNREACHABLE };
  }
}

export const request = <R extends Route>(route: R, ...[params, body]: Arguments<R>): Promise<Answer<R>> =>
  fetchAnswer(route, params, body);

/** For what a person has asked for: a failure is shown to them, and gives undefined. */
export async function call<R extends Route>(route: R, ...rest: Arguments<R>): Promise<ReplyOf<R> | undefined> {
  const answer = await request(route, ...rest);
  if (answer.ok) return answer.value;
  toast(answer.message, { tone: "bad" });
  return undefined;
}

/** Has the browser save what a route sends as a file. */
export function download<R extends Route>(route: R, params?: ParamsOf<R>): void {
  Object.assign(document.createElement("a"), { href: addressOf(route, params), download: "" }).click();
}
