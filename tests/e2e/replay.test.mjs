// A real server records a region, and felucca-tool replay runs it again.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { bakeWorld, makeFolder, run } from "./support/programs.mjs";
import { FREE_PORTS, Server } from "./support/server.mjs";

const world = await bakeWorld();

async function record(end) {
  const file = join(makeFolder(), "region.rec");
  const server = await Server.start({ world, args: ["--record", file] });
  const ada = await server.join("Ada");
  await ada.gm("give gold 50");
  const gold = (await ada.items()).find((item) => item.key === "gold");
  await ada.ok("drop", { item: gold.id, amount: 20 });
  await ada.gm("spawn grey_wolf");
  const wolf = await ada.sees({ species: "grey_wolf" });
  await ada.ok("attack", { target: wolf.id });
  await ada.hears({ e: "swing" });
  await end(server);
  return file;
}

async function replay(file, ...args) {
  const result = await run("felucca-tool", ["replay", file, "--json", ...args]);
  return { ...result, ...JSON.parse(result.stdout) };
}

const recorded = await record((server) => server.stop());

test("a recording replays to the same hash", async () => {
  const result = await replay(recorded, "--world", world);
  assert.equal(result.status, 0, result.stderr);
  assert.deepEqual([result.column, result.row, result.commands], [2, 2, 5]);
  assert.equal(result.ending, "stopped");
  assert.ok(result.ticks > 5);
});

test("that of a server that was killed replays as far as it goes", async () => {
  const result = await replay(await record((server) => server.kill()), "--world", world);
  assert.equal(result.status, 0, result.stderr);
  assert.deepEqual([result.ending, result.commands], ["cut_short", 5]);
  assert.match(result.stderr, /has no end/);
});

test("damage, another format, another world and other content are refused by name", async () => {
  const changed = (at) => {
    const bytes = readFileSync(recorded);
    bytes[at] ^= 2;
    const file = join(makeFolder(), "changed.rec");
    writeFileSync(file, bytes);
    return file;
  };
  const content = join(makeFolder(), "content");
  cpSync(fileURLToPath(new URL("../../content", import.meta.url)), content, { recursive: true });
  writeFileSync(
    join(content, "items", "pebble.lua"),
    'item { key = "pebble", name = "pebble", plural = "pebbles", weight = 1 }\n',
  );
  for (const [args, message] of [
    [[changed(0)], /changed\.rec is not a recording/],
    [[changed(5)], /changed\.rec is of format/],
    [[changed(500), "--world", world], /changed\.rec is damaged in the frame at byte/],
    [[recorded, "--world", await bakeWorld(["--flat", "--size", "64"])], /in another world/],
    [[recorded, "--world", world, "--content", content], /region\.rec was made with other content/],
  ]) {
    const result = await replay(...args);
    assert.equal(result.status, 1);
    assert.match(result.error, message);
  }
});

test("the server refuses to replace a file, or to record outside the world", async () => {
  const serve = (...args) =>
    run("felucca-server", ["--world", world, "--no-art", ...FREE_PORTS, ...args]);
  const before = readFileSync(recorded);
  assert.match((await serve("--record", recorded)).stderr, /region\.rec exists/);
  assert.deepEqual(readFileSync(recorded), before);
  const outside = await serve("--record", join(makeFolder(), "a.rec"), "--record-at", "9,256");
  assert.match(outside.stderr, /cannot record at 9,256/);
  assert.equal((await serve("--record-at", "9,9")).status, 2);
});
