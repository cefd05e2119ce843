import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { lanAddresses } from "../../src/server/network.ts";
import { Browser } from "../support/client.ts";
import { scratchFolder } from "../support/command-line.ts";
import { evening, serverForTest } from "./evening.ts";

const statusWith = async ({ gm }, headers) => (await gm.request("GET /api/campaigns", {}, undefined, headers)).status;

const signIn = (server, key = server.running.gate.key) =>
  new Browser(server.origin).request("POST /api/sign-in/gm", {}, { key });

describe("signing in", () => {
  test("the key is traded for a cookie that scripts cannot read, and that is not the key", async () => {
    const server = await serverForTest();
    const key = server.gmLink.split("#key=")[1];
    const [cookie] = (await signIn(server, key)).headers["set-cookie"];
    expect(key.length).toBeGreaterThanOrEqual(32);
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect(cookie).not.toContain(key);
  });

  test("the GM stays signed in through a restart, until a new key is asked for", async () => {
    const server = await serverForTest();
    await server.restart();
    expect(await statusWith(server, {})).toBe(200);
    await server.restart({ newKey: true });
    expect(await statusWith(server, {})).toBe(401);
    expect((await signIn(server, server.gmLink.split("#key=")[1])).status).toBe(401);
  });

  test("guessing is slowed", async () => {
    const server = await serverForTest({ limits: { signInsPerMinute: 3 } });
    const statuses = [];
    for (let guess = 0; guess < 3; guess++) statuses.push((await signIn(server, `${guess}`)).status);
    expect(statuses).toEqual([401, 401, 429]);
  });
});

describe("Host and Origin", () => {
  test("another name or site is turned away, even with the GM's cookie", async () => {
    const server = await serverForTest();
    const { ids } = await evening(server);
    expect(
      await statusWith(server, { host: `localhost:${server.port}`, origin: `http://localhost:${server.port}` }),
    ).toBe(200);
    for (const headers of [
      { host: `rebound.test:${server.port}` },
      { host: "127.0.0.1.rebound.test" },
      { origin: "http://other.test" },
      { origin: `http://127.0.0.1:${server.port + 1}` },
      { origin: "null" },
      { "sec-fetch-site": "same-site" },
    ]) {
      expect(await statusWith(server, headers)).toBe(403);
      const screen = server.gm.socket(`/socket/gm/${ids.campaign}`, headers);
      expect([await screen.closed, screen.texts]).toEqual([1006, []]);
    }
  });

  test("a public address sets the allowed name, the links and Secure cookies", async () => {
    const server = await serverForTest({ publicUrl: new URL("https://traps.test") });
    expect(await statusWith(server, { host: "traps.test", origin: "https://traps.test" })).toBe(200);
    expect(await statusWith(server, { host: "traps.test", origin: "http://traps.test" })).toBe(403);
    expect((await signIn(server)).headers["set-cookie"][0]).toContain("Secure");
    const { code, join } = await (await evening(server)).seats();
    expect([server.gmLink.split("#")[0], join[0].url]).toEqual([
      "https://traps.test/",
      `https://traps.test/join#${code}`,
    ]);
  });
});

describe("the network switch", () => {
  // Linux routes all of 127.x to loopback, which gives a second address that never leaves the machine.
  test.runIf(process.platform === "linux")("opens and closes other addresses, and the GM's socket lasts", async () => {
    const server = await serverForTest();
    const game = await evening(server);
    const table = await game.table();
    const phone = new Browser(`http://127.0.0.2:${server.port}`);
    await expect(phone.request("GET /api/seat")).rejects.toThrow("ECONNREFUSED");
    expect(await server.gm.call("PUT /api/network", {}, { open: true })).toMatchObject({ open: true });
    const seat = await (await game.phone("Mara", phone)).connect(game.seatPath("Mara"));
    await server.gm.call("PUT /api/network", {}, { open: false });
    expect(await seat.closed).toBe(1006);
    await expect(phone.request("GET /api/seat")).rejects.toThrow("ECONNREFUSED");
    await table.play({ do: "round" });
  });

  test("stays on through a restart during the game, but not overnight", async () => {
    const server = await serverForTest();
    await server.gm.call("PUT /api/network", {}, { open: true });
    await server.restart();
    expect(server.running.network.isOpen).toBe(true);
    server.running.store.set("openUntil", String(Date.now() - 1));
    await server.restart();
    expect(server.running.network.isOpen).toBe(false);
  });

  test("offers the home network before those of containers and VPNs", () => {
    const at = (address, more = {}) => [{ address, family: "IPv4", internal: false, ...more }];
    const interfaces = {
      lo: at("127.0.0.1", { internal: true }),
      docker0: at("172.17.0.1"),
      eth0: at("10.0.0.5"),
      eth1: at("169.254.3.3"),
      wlan0: [...at("fe80::1", { family: "IPv6" }), ...at("192.168.1.20")],
    };
    expect(lanAddresses(interfaces)).toEqual(["192.168.1.20", "10.0.0.5", "172.17.0.1"]);
  });
});

describe("pages", () => {
  test("are one file under a strict policy, and assets are compressed and cached", async () => {
    const web = scratchFolder();
    mkdirSync(join(web, "assets"));
    writeFileSync(join(web, "index.html"), "<p>Hello");
    writeFileSync(join(web, "assets/app-1.js"), "app");
    writeFileSync(join(web, "assets/app-1.js.gz"), gzipSync("app"));
    const visitor = new Browser((await serverForTest({ web })).origin);
    for (const page of ["/", "/join", "/display"]) {
      const { text, headers } = await visitor.request(`GET ${page}`, {}, undefined, { "sec-fetch-site": "cross-site" });
      expect([text, headers["cache-control"]]).toEqual(["<p>Hello", "no-cache"]);
      expect(headers["content-security-policy"]).toContain("default-src 'self'");
      expect(headers["content-security-policy"]).not.toMatch(/unsafe|upgrade/);
    }
    const { headers } = await visitor.request("GET /assets/app-1.js", {}, undefined, {
      "accept-encoding": "gzip, deflate",
    });
    expect(headers).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": expect.stringContaining("immutable"),
    });
  });
});

describe("bad input", () => {
  test("a request gets a plain message, and nothing is logged", async () => {
    const server = await serverForTest();
    const answers = [];
    for (const body of ["{", "null", { name: "", ruleset: "atomic" }, { name: "A", ruleset: "chess" }]) {
      const { status, text } = await server.gm.request("POST /api/campaigns", {}, body);
      answers.push(`${status} ${JSON.parse(text).message}`);
    }
    expect(answers).toEqual([
      "400 That request could not be read.",
      expect.stringMatching(/^400 Give a name/),
      "400 Give a name of 1 to 200 letters.",
      '400 This Trapwright has no game called "chess".',
    ]);
    expect((await signIn(server, "x".repeat(2000))).status).toBe(413);
    expect((await server.gm.request("POST /api/campaigns/import", {}, `[${"0,".repeat(2e6)}0]`)).status).toBe(413);
    expect(server.logged).toEqual([]);
  });

  test("a message is answered, and the socket goes on", async () => {
    const table = await (await evening(await serverForTest())).table();
    for (const text of ["{", "[]", `${"[".repeat(100_000)}${"]".repeat(100_000)}`, "ping"]) table.socket.send(text);
    await table.play({ do: "round" });
    expect(table.frames.filter(({ reply }) => reply?.reason === "bad-message")).toHaveLength(3);
    expect(table.texts).toContain("pong");
  });

  test("a seat that sends too much is refused, then dropped, and others play on", async () => {
    const game = await evening(await serverForTest({ limits: { messagesAtOnce: 5, messagesPerSecond: 0.001 } }));
    const [large, flood] = [await game.seat("Mara"), await game.seat("Quill")];
    large.socket.send("x".repeat(70_000));
    for (let id = 0; id < 20; id++) flood.socket.send(JSON.stringify({ type: "why", id: `${id}`, steps: [] }));
    expect([await large.closed, await flood.closed]).toEqual([1009, 1008]);
    expect(flood.frames.filter(({ reply }) => reply?.reason === "too-fast").length).toBeGreaterThanOrEqual(4);
    await (await game.table()).play({ do: "round" });
  });

  test("a seat is dropped in the middle of a message that is too large, before it has all been gathered", async () => {
    const seat = await (await evening(await serverForTest())).seat("Mara");
    seat.socket.send("x".repeat(200_000), { fin: false });
    expect(await seat.closed).toBe(1009);
  });

  test("a client that stops reading is dropped, and holds up nobody", async () => {
    const server = await serverForTest({ limits: { unreadBytes: 100_000, messagesAtOnce: 10_000 } });
    const game = await evening(server);
    const [table, stalled] = [await game.table(), await game.table()];
    stalled.socket.pause();
    const room = server.running.rooms.get(game.ids.campaign);
    for (let step = 0; step < 2000 && room.sharing({ as: "gm" }) > 1; step++) {
      await table.play({ do: "adjust", trap: "Burning oil", set: { notes: `${step}`.padEnd(20_000, ".") } });
    }
    expect(room.sharing({ as: "gm" })).toBe(1);
    stalled.socket.resume();
    expect(await stalled.closed).toBe(1006);
    await table.play({ do: "round" });
  });
});
