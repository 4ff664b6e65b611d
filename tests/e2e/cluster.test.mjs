// Two sims and two gateways on PostgreSQL and NATS, driven by flags, ports and signals alone.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";

import { eventually } from "./support/client.mjs";
import { bakeWorld, makeFolder, run } from "./support/programs.mjs";
import { FREE_PORTS, Server } from "./support/server.mjs";
import { startServices } from "./support/services.mjs";

const CONTENT = fileURLToPath(new URL("../../content", import.meta.url));
const REGION_TILES = 64;

const stateOf = async (node) => (await fetch(`${node.admin}/state`)).json();

describe("a cluster", () => {
  let services, world, ada, bo;
  const sims = [];
  const gateways = [];

  const start = (role, ...args) =>
    Server.start({
      world,
      store: services.store,
      args: ["--bus", services.bus, "--role", role, ...args],
    });

  /** The index of the one sim that simulates `name`, once there is just one. */
  async function simOf(name) {
    const found = await eventually(async () => {
      const states = await Promise.all(sims.map(stateOf));
      const holders = states.filter((state) => state.players.includes(name));
      return holders.length === 1 && { index: states.indexOf(holders[0]) };
    });
    return found.index;
  }

  /** Repeats a command that the cluster may refuse while it mends itself. */
  const insist = (client, t, fields) =>
    eventually(async () => {
      const reply = await client.send(t, fields);
      assert.match(reply.code ?? "ok", /^(ok|retry|unavailable|no_answer)$/);
      return reply.t === "ok" && reply;
    });

  async function goldOf(client) {
    const { items } = await insist(client, "items");
    return items.find((item) => item.key === "gold");
  }

  before(async () => {
    [services, world] = await Promise.all([startServices(), bakeWorld()]);
    const nodes = await Promise.all([
      start("sim", "--node", "east"),
      start("sim", "--node", "west"),
      start("gateway"),
      start("gateway"),
    ]);
    sims.push(...nodes.slice(0, 2));
    gateways.push(...nodes.slice(2));
    [ada, bo] = [await gateways[0].join("Ada"), await gateways[1].join("Bo")];
  });

  after(async () => {
    await Promise.all([...sims, ...gateways].map((node) => node.kill()));
    await services.stop();
  });

  it("gives each node its role's ports, state and metrics", async () => {
    for (const node of [...sims, ...gateways])
      assert.equal((await fetch(`${node.admin}/healthz`)).status, 200);
    assert.equal(sims[0].url, undefined);
    const { role, regions, players } = await stateOf(gateways[0]);
    assert.deepEqual([role, regions, players], ["gateway", [], []]);
    assert.equal(await gateways[0].metric("connected_players"), 1);

    const sim = sims[await simOf("Ada")];
    assert.equal((await stateOf(sim)).role, "sim");
    assert.equal(await sim.metric("sims"), 2);
    assert.ok((await sim.metric("commit_seconds_count")) > 0);
    assert.ok((await sim.metric('tick_seconds_bucket\\{le="\\+Inf"\\}')) > 0);
  });

  it("lets players on different gateways meet and pass gold", async () => {
    await ada.gm("give gold 100");
    await ada.ok("say", { text: "Hail" });
    await bo.hears({ e: "said", who: ada.you, text: "Hail" });
    await ada.ok("drop", { item: (await goldOf(ada)).id, amount: 30 });
    await bo.ok("take", { item: (await bo.sees({ key: "gold" })).id });
    assert.deepEqual([await ada.count("gold"), await bo.count("gold")], [70, 30]);
  });

  it("walks a player from one sim to the other, unnoticed", async () => {
    // Wakes the western half of the world, where some region's neighbour has another sim.
    for (const y of [64, 192]) {
      await ada.gm(`go 64 ${y}`);
      await eventually(() => ada.me.y === y);
    }
    const [column, row] = await eventually(async () => {
      const [ours, theirs] = (await Promise.all(sims.map(stateOf))).map((state) => state.regions);
      const owner = (x, y) => [ours, theirs].findIndex((list) => list.includes(`${x}_${y}`));
      const places = [...ours, ...theirs].map((name) => name.split("_").map(Number));
      return places.find(([x, y]) => owner(x + 1, y) === 1 - owner(x, y));
    });
    const [x, y] = [(column + 1) * REGION_TILES - 4, row * REGION_TILES + 32];
    await ada.gm(`go ${x} ${y}`);
    await eventually(() => ada.me.x === x);
    const from = await simOf("Ada");
    const seen = ada.messages.length;
    for (let step = 1; step <= 8; step++)
      assert.equal((await ada.ok("step", { dir: "e" })).x, x + step);

    assert.equal(await simOf("Ada"), 1 - from);
    assert.ok(ada.messages.slice(seen).every((message) => message.t !== "snapshot"));
    assert.equal(await ada.count("gold"), 70);
  });

  it("hands a sim's players over on SIGTERM, and keeps them connected", async () => {
    const [leaver] = sims.splice(await simOf("Ada"), 1);
    await leaver.stop();
    await ada.ok("step", { dir: "e" });
    assert.deepEqual((await stateOf(sims[0])).players.sort(), ["Ada", "Bo"]);
    sims.push(await Server.start(leaver.options));
  });

  it("loses no acknowledged gold when a sim is killed", async () => {
    await insist(ada, "gm", { line: "give gold 5" });
    const [victim] = sims.splice(await simOf("Ada"), 1);
    await victim.kill();
    await simOf("Ada");
    assert.equal((await goldOf(ada)).amount, 75);
    sims.push(await Server.start(victim.options));
  });

  it("sends a draining gateway's players to resume on another", async () => {
    await fetch(`${gateways[0].admin}/drain`, { method: "POST" });
    assert.equal(await ada.closed, 1001);
    assert.equal((await fetch(`${gateways[0].admin}/healthz`)).status, 503);
    const { you, token } = ada;
    ada = await gateways[1].connect();
    await ada.resume(token);
    assert.deepEqual([ada.you, (await goldOf(ada)).amount], [you, 75]);
  });

  it("stops a sim whose name another has taken", async () => {
    const former = sims[0];
    sims[0] = await Server.start(former.options);
    assert.equal(await former.exited, 1);
    assert.match(former.log, /another sim has joined.*--node/);
    assert.equal((await goldOf(bo)).amount, 30);
  });

  it("turns away a node that does not belong", async (t) => {
    async function refuses(cause, flags) {
      const all = { "--world": world, "--store": services.store, "--bus": services.bus, ...flags };
      const args = Object.entries(all).filter(([, value]) => value);
      const result = await run("felucca-server", [...args.flat(), "--no-art", ...FREE_PORTS]);
      assert.equal(result.status, 1, result.stderr);
      assert.match(result.stderr, cause);
    }
    const content = makeFolder();
    cpSync(CONTENT, content, { recursive: true });
    const skills = join(content, "skills.lua");
    writeFileSync(skills, readFileSync(skills, "utf8").replace('"Tactics"', '"Cunning"'));
    const other = await startServices();
    t.after(other.stop);

    await refuses(/has content .* the same --content/, { "--content": content });
    await refuses(/another world/, { "--world": await bakeWorld(["--flat", "--size", "128"]) });
    await refuses(/has database .* the same --store/, { "--store": other.store });
    await refuses(/in use by another server/, { "--bus": undefined });
    await insist(bo, "step", { dir: "n" });
  });

  it("stops all at once with everything saved", async () => {
    await Promise.all([...sims, ...gateways].map((node) => node.stop()));
    const audit = await run("felucca-tool", ["audit", "--store", services.store, "--json"]);
    const { ok, items } = JSON.parse(audit.stdout);
    assert.deepEqual([ok, items.gold], [true, 105]);
  });
});
