import type { FastifyReply, FastifyRequest } from "fastify";
import { reject } from "../campaign/rejection.ts";
import type { Player, Seating } from "../campaign/seating.ts";
import type { Store } from "../store/store.ts";
import { digest, newSecret, sameSecret } from "./secrets.ts";

const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

type Guest = "seat" | "display";

/** Who a request is from. Only cookies count, never where it came from. */
export class Gate {
  readonly key: string;
  /** Browsers share cookies between ports, so each data folder's GM has a cookie with a name of its own. */
  readonly #gmCookie: string;
  readonly #publicUrl: URL | undefined;

  constructor(store: Store, { newKey, publicUrl }: { newKey?: boolean | undefined; publicUrl?: URL | undefined }) {
    const kept = newKey ? undefined : store.setting("key");
    this.key = kept ?? newSecret();
    if (kept === undefined) store.set("key", this.key);
    this.#gmCookie = `gm-${digest(`name ${this.key}`).slice(0, 6)}`;
    this.#publicUrl = publicUrl;
  }

  isGm({ cookies }: FastifyRequest): boolean {
    return sameSecret(cookies[this.#gmCookie] ?? "", digest(this.key));
  }

  requireGm(request: FastifyRequest): void {
    if (!this.isGm(request))
      reject("signed-out", "Open the GM's link to sign in. Trapwright prints it when it starts.");
  }

  player({ cookies }: FastifyRequest, campaign: string, seating: Seating | undefined): Player | undefined {
    const id = digest(cookies[`seat-${campaign}`] ?? "");
    return seating?.players.find((player) => player.id === id);
  }

  isDisplay({ cookies }: FastifyRequest, campaign: string, seating: Seating | undefined): boolean {
    return seating !== undefined && sameSecret(cookies[`display-${campaign}`] ?? "", digest(seating.displayCode));
  }

  /** The campaigns for which the request has a cookie of this kind, whether or not it is still good. */
  campaignsOf({ cookies }: FastifyRequest, guest: Guest): string[] {
    return Object.keys(cookies).flatMap((name) => (name.startsWith(`${guest}-`) ? name.slice(guest.length + 1) : []));
  }

  admitGm(reply: FastifyReply): void {
    this.#setCookie(reply, this.#gmCookie, digest(this.key));
  }

  /** Returns the player's id. */
  admitPlayer(reply: FastifyReply, campaign: string): string {
    const token = newSecret();
    this.#setCookie(reply, `seat-${campaign}`, token);
    return digest(token);
  }

  admitDisplay(reply: FastifyReply, campaign: string, { displayCode }: Seating): void {
    this.#setCookie(reply, `display-${campaign}`, digest(displayCode));
  }

  #setCookie(reply: FastifyReply, name: string, value: string): void {
    const secure = this.#publicUrl?.protocol === "https:";
    reply.setCookie(name, value, { httpOnly: true, sameSite: "strict", secure, path: "/", maxAge: A_YEAR_IN_SECONDS });
  }
}
