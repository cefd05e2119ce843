import { once } from "node:events";
import type { IncomingHttpHeaders } from "node:http";
import { isIP, Server, type Socket } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import type { Network as NetworkView } from "../api/values.ts";

const LOOPBACK = "127.0.0.1";
const EVERYWHERE = "0.0.0.0";
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vethernet|virtualbox|vmware|utun|tun|tap|wg|zt|tailscale|bridge)/i;

const isLoopback = (host: string): boolean =>
  host === "localhost" || host === "::1" || (isIP(host) === 4 && host.startsWith("127."));

const isWildcard = (host: string): boolean => host === EVERYWHERE || host === "::";

/** Where a phone might find this computer: a home network first, and the adapters of VPNs and containers last. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
        .map(({ address }) => ({
          address,
          rank: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith("192.168.") ? 0 : 1),
        })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
}

/** Where the server listens, and by which names it may be called. */
export class Network {
  readonly #server: Server;
  readonly #publicUrl: URL | undefined;
  readonly #sockets = new Set<Socket>();
  /** Where it listens with the switch off, and with it on. */
  readonly #home: string;
  readonly #abroad: string;
  #host: string;
  #port = 0;
  #switching: Promise<unknown> = Promise.resolve();

  constructor(
    server: Server,
    { host = LOOPBACK, publicUrl }: { host?: string | undefined; publicUrl?: URL | undefined },
  ) {
    this.#server = server;
    this.#publicUrl = publicUrl;
    this.#host = host;
    this.#home = isLoopback(host) ? host : LOOPBACK;
    this.#abroad = isLoopback(host) ? EVERYWHERE : host;
    server.on("connection", (socket) => {
      this.#sockets.add(socket);
      socket.once("close", () => this.#sockets.delete(socket));
    });
  }

  get port(): number {
    return this.#port;
  }

  get isOpen(): boolean {
    return !isLoopback(this.#host);
  }

  /** Where the GM finds it. */
  get origin(): string {
    return this.#publicUrl?.origin ?? this.#originAt(isWildcard(this.#host) ? this.#home : this.#host);
  }

  /** For the links of players and Displays. */
  get guestOrigins(): string[] {
    const origins = this.isOpen && !this.#publicUrl ? this.view.origins : [];
    return origins.length > 0 ? origins : [this.origin];
  }

  get view(): NetworkView {
    const addresses = isWildcard(this.#abroad) ? lanAddresses() : [this.#abroad];
    const origins = this.#publicUrl ? [this.origin] : addresses.map((address) => this.#originAt(address));
    return { open: this.isOpen, origins, public: this.#publicUrl !== undefined };
  }

  async listen(port: number, host = this.#host): Promise<void> {
    await once(this.#server.listen(port, host), "listening");
    const address = this.#server.address();
    if (typeof address === "object" && address) this.#port = address.port;
    this.#host = host;
  }

  /** If it cannot listen at the new place, it goes back to the old, and rejects. */
  switch(open: boolean): Promise<void> {
    const done = this.#switching.then(() => (open === this.isOpen ? undefined : this.#move(open)));
    this.#switching = done.catch(() => {});
    return done;
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Why a request is turned away, if it is. Another site can borrow a name for this address, but never a number. */
  objection({ host = "", origin, "sec-fetch-site": site }: IncomingHttpHeaders, isPage: boolean): string | undefined {
    const called = URL.canParse(`http://${host}`) ? new URL(`http://${host}`) : undefined;
    if (!called || !this.#answersTo(called.hostname.replace(/^\[|\]$/g, "")))
      return "Trapwright does not answer to this name. To use it, start Trapwright with --public-url.";
    const foreign =
      origin === undefined
        ? !isPage && (site === "cross-site" || site === "same-site")
        : origin !== this.#publicUrl?.origin &&
          (origin !== called.origin || called.hostname === this.#publicUrl?.hostname);
    return foreign ? "Another site cannot use this Trapwright." : undefined;
  }

  #answersTo(name: string): boolean {
    if (isLoopback(name) || name === this.#publicUrl?.hostname) return true;
    if (!this.isOpen) return false;
    const own = hostname().toLowerCase();
    return isIP(name) !== 0 || [this.#host.toLowerCase(), own, `${own}.local`].includes(name);
  }

  #originAt(host: string): string {
    return `http://${isIP(host) === 6 ? `[${host}]` : host}:${this.#port}`;
  }

  async #move(open: boolean): Promise<void> {
    // An HTTP server's own close would also drop the connections that it has.
    Server.prototype.close.call(this.#server);
    try {
      await this.listen(this.#port, open ? this.#abroad : this.#home);
    } catch (error) {
      await this.listen(this.#port);
      throw error;
    }
    if (open) return;
    for (const socket of this.#sockets) if (!socket.localAddress?.endsWith(this.#home)) socket.destroy();
  }
}
