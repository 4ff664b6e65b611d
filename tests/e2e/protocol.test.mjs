// The protocol's core, spoken to the real server by an outside WebSocket library.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import { eventually, PASSWORD } from "./support/client.mjs";
import { Server } from "./support/server.mjs";

const CENTRE = 128;

describe("the protocol core", () => {
  let server;
  before(async () => (server = await Server.start()));
  after(() => server.stop());

  // Each test plays on a spot of its own, out of sight of the others.
  async function joinAt(name, x, y) {
    const client = await server.join(name);
    await client.gm(`go ${x} ${y}`);
    await client.sees({ id: client.you, x, y });
    return client;
  }

  async function give(client, key, amount) {
    await client.gm(`give ${key} ${amount}`);
    return (await client.items()).find((item) => item.key === key);
  }

  it("registers, logs in and enters", async () => {
    const ada = await server.connect();
    const account = { account: "ada", password: PASSWORD };
    await ada.refused("not_logged_in", "enter", { name: "Ada" });
    await ada.refused("wrong_password", "login", account);
    assert.deepEqual((await ada.ok("login", { ...account, create: true })).characters, []);
    await ada.refused("not_in_world", "step", { dir: "n" });
    await ada.refused("bad_name", "enter", { name: "Аda", create: true });

    const entered = await ada.ok("enter", { name: "Ada", create: true });
    const me = await ada.sees({ id: entered.you });
    assert.ok(Number.isSafeInteger(entered.you) && entered.token);
    assert.equal(ada.messages[ada.messages.indexOf(entered) + 1].t, "snapshot");
    assert.deepEqual([me.kind, me.name, me.x, me.y, me.level], ["player", "Ada", CENTRE, CENTRE, 0]);
    assert.ok(me.hits > 0);
    await ada.close();

    const again = await server.connect();
    await again.refused("wrong_password", "login", { ...account, password: "wrong horse" });
    const { characters } = await again.ok("login", { ...account, account: "ADA" });
    assert.deepEqual(characters, [{ id: entered.you, name: "Ada" }]);
    await again.close();

    const other = await server.connect();
    await other.ok("login", { account: "other", password: PASSWORD, create: true });
    await other.refused("name_taken", "enter", { name: "aDA", create: true });
  });

  it("steps in all eight directions and reports only what changed", async () => {
    const bo = await joinAt("Bo", 20, 20);
    const steps = { n: [20, 19], ne: [21, 18], e: [22, 18], se: [23, 19] };
    Object.assign(steps, { s: [23, 20], sw: [22, 21], w: [21, 21], nw: [20, 20] });
    for (const [dir, [x, y]] of Object.entries(steps)) {
      const reply = await bo.ok("step", { dir });
      assert.deepEqual([reply.x, reply.y, reply.level], [x, y, 0]);
    }
    await bo.sees({ id: bo.you, x: 20, y: 20, facing: "nw" });
    const east = bo.messages.flatMap((m) => m.entities ?? []).find((e) => e.facing === "e");
    assert.deepEqual(east, { id: bo.you, x: 22, facing: "e" });
    for (const delta of bo.messages.filter((message) => message.t === "delta")) {
      const lists = Object.values(delta).filter(Array.isArray);
      assert.ok(lists.length > 0 && lists.every((list) => list.length > 0));
    }
  });

  it("lets four steps wait, and cancels those behind one that is blocked", async () => {
    const cy = await joinAt("Cy", 1, 70);
    const burst = (dir, length) =>
      Promise.all(Array.from({ length }, () => cy.sendNow("step", { dir })));
    const west = await burst("w", 3);
    assert.deepEqual(
      west.map((reply) => reply.code ?? reply.t),
      ["ok", "blocked", "cancelled"],
    );

    const east = await burst("e", 12);
    const taken = east.filter((reply) => reply.t === "ok").length;
    assert.ok(taken >= 4 && east.some((reply) => reply.code === "too_many"));
    await cy.sees({ id: cy.you, x: taken });
  });

  it("walks across a region's border in sight of another player", async () => {
    const di = await joinAt("Di", 60, 120);
    const ed = await joinAt("Ed", 70, 122);
    await di.ok("walk", { x: 68, y: 120 });
    await ed.sees({ name: "Di", x: 68, y: 120 });
    assert.ok("stamina" in di.me && !("stamina" in ed.entities.get(di.you)));

    await di.gm("go 45 120");
    await eventually(() => !ed.entities.has(di.you));
    await ed.ok("view", { radius: 32 });
    await ed.sees({ name: "Di", x: 45 });
  });

  it("carries speech of every plane to those nearby", async () => {
    const fay = await joinAt("Fay", 200, 20);
    const gus = await joinAt("Gus", 202, 20);
    const text = 'Hail <b>"friend"</b> \\ %s é 漢 😀 \u{10FFFF}';
    await fay.ok("say", { text });
    await gus.hears({ e: "said", who: fay.you, text });
    await fay.hears({ e: "said", who: fay.you, text });
  });

  it("drops, takes and moves items without making or losing any", async () => {
    const hal = await joinAt("Hal", 200, 80);
    const ida = await joinAt("Ida", 201, 80);
    const gold = await give(hal, "gold", 100);
    const bag = await give(hal, "bag", 1);
    const backpack = (await hal.items()).find((item) => item.in === "backpack");
    assert.deepEqual(gold, { id: gold.id, key: "gold", amount: 100, in: backpack.id });

    await hal.ok("drop", { item: gold.id, amount: 30 });
    const pile = await ida.sees({ kind: "item", key: "gold", amount: 30, x: 200, y: 80 });
    await ida.ok("take", { item: pile.id, amount: 10 });
    const race = await Promise.all([hal, ida].map((each) => each.send("take", { item: pile.id })));
    assert.deepEqual(race.map((reply) => reply.code ?? reply.t).sort(), ["not_found", "ok"]);
    await eventually(() => !ida.entities.has(pile.id));
    assert.equal((await hal.count("gold")) + (await ida.count("gold")), 100);

    await hal.ok("move", { item: gold.id, into: bag.id, amount: 5 });
    const { items } = await hal.ok("open", { item: bag.id });
    assert.deepEqual(
      items.map((item) => [item.key, item.amount, item.in]),
      [["gold", 5, bag.id]],
    );
  });

  it("changes nothing when it refuses an item command", async () => {
    const jo = await joinAt("Jo", 200, 140);
    const kit = await joinAt("Kit", 201, 140);
    const gold = await give(jo, "gold", 10);
    const bag = await give(jo, "bag", 1);
    const held = await jo.items();
    for (const amount of [0, -1, 1.5, 1e300, "5", null, 2 ** 32 + 1])
      await jo.refused("bad_field", "drop", { item: gold.id, amount });
    await jo.refused("bad_amount", "drop", { item: gold.id, amount: 11 });
    await jo.refused("bad_move", "move", { item: bag.id, into: bag.id });

    const theirs = await kit.refused("not_found", "take", { item: gold.id });
    const nobodys = await kit.refused("not_found", "take", { item: Number.MAX_SAFE_INTEGER });
    assert.equal(theirs.message, nobodys.message);
    assert.deepEqual(await jo.items(), held);
  });

  it("walks up to a wolf and wounds it", async () => {
    const lee = await joinAt("Lee", 20, 200);
    await lee.gm("spawn grey_wolf");
    const wolf = await lee.sees({ kind: "creature", species: "grey_wolf" });
    await lee.ok("attack", { target: wolf.id });
    await lee.hears({ e: "swing", who: lee.you, target: wolf.id });
    assert.ok((await lee.hears({ e: "hit", who: lee.you })).damage > 0);
    await eventually(() => !(lee.entities.get(wolf.id)?.hits >= wolf.hits));
  });

  it("resumes with a token, and keeps one live copy of a character", async () => {
    const first = await joinAt("Mo", 100, 220);
    await first.gm("give iron_ingot 7");
    const second = await server.connect();
    await second.refused("bad_token", "resume", { token: "guess" });
    await second.resume(first.token);
    assert.equal(await first.closed, 4000);
    assert.deepEqual([second.you, second.me.x, second.me.y], [first.you, 100, 220]);
    assert.equal(await second.count("iron_ingot"), 7);

    assert.ok((await second.ok("ping")).time > 0);
    await second.ok("logout");
    await second.refused("not_logged_in", "items");
    await second.refused("bad_token", "resume", { token: first.token });
  });
});

describe("a shard that is not for development", () => {
  it("keeps gm for its owner", async () => {
    const server = await Server.start({ dev: false, args: ["--owner", "Boss"] });
    try {
      await (await server.join("Guest")).refused("forbidden", "gm", { line: "give gold 5" });
      await (await server.join("Boss")).gm("give gold 5");
    } finally {
      await server.stop();
    }
  });
});
