// Two players on different gateways and sims of a real cluster.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { fileURLToPath } from "node:url";

import { eventually } from "./support/client.mjs";
import { bakeWorld, makeFolder, run } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";
import { startServices } from "./support/services.mjs";

const stateOf = async (node) => (await fetch(`${node.admin}/state`)).json();

/** Repeats a command that the cluster may refuse while it mends itself. */
const insist = (client, t, fields) =>
  eventually(async () => {
    const reply = await client.send(t, fields);
    assert.match(reply.code ?? "ok", /^(ok|retry|unavailable|no_answer)$/, reply.message);
    return reply.t === "ok" && reply;
  });

/** The game's own, with a boss that falls in seconds. */
function contentWithFrailBoss() {
  const content = makeFolder();
  cpSync(fileURLToPath(new URL("../../content", import.meta.url)), content, { recursive: true });
  const path = join(content, "species/bosses.lua");
  const text = readFileSync(path, "utf8");
  writeFileSync(path, text.replace(/(key = "old_grizzle".*?hits = )\d+/s, (_, before) => `${before}12`));
  return content;
}

it("lets a party whisper, kill a boss and roll for its loot, though sims are killed", async (t) => {
  const [services, world] = await Promise.all([startServices(), bakeWorld()]);
  const args = ["--bus", services.bus, "--content", contentWithFrailBoss(), "--role"];
  const start = (...more) => Server.start({ world, store: services.store, args: [...args, ...more] });
  const sims = await Promise.all(["east", "west"].map((name) => start("sim", "--node", name)));
  const gateways = await Promise.all([start("gateway"), start("gateway")]);
  t.after(async () => {
    await Promise.all([...sims, ...gateways].map((node) => node.kill()));
    await services.stop();
  });
  const [ada, bo] = [await gateways[0].join("Ada"), await gateways[1].join("Bo")];
  const simOf = async (name) =>
    (await Promise.all(sims.map(stateOf))).findIndex((state) => state.players.includes(name));

  /** Stands them on the two sides of a border between the sims. */
  async function straddle() {
    for (const y of [64, 192]) await insist(ada, "gm", { line: `go 64 ${y}` });
    await eventually(async () => {
      const lists = (await Promise.all(sims.map(stateOf))).map((state) => state.regions);
      const owner = (x, y) => lists.findIndex((list) => list.includes(`${x}_${y}`));
      const places = lists.flat().map((name) => name.split("_").map(Number));
      const seam = places.find(([x, y]) => owner(x + 1, y) === 1 - owner(x, y));
      if (!seam) return false;
      const [x, y] = [(seam[0] + 1) * 64, seam[1] * 64 + 32];
      await insist(ada, "gm", { line: `go ${x - 9} ${y}` });
      await insist(bo, "gm", { line: `go ${x + 9} ${y}` });
      return (await simOf("Ada")) + (await simOf("Bo")) === 1;
    });
  }

  async function killSimOf(name) {
    const index = await simOf(name);
    await sims[index].kill();
    for (const client of [ada, bo]) await insist(client, "items");
    sims[index] = await Server.start(sims[index].options);
  }

  await straddle();
  await insist(ada, "party", { deed: "invite", name: "Bo" });
  await bo.hears({ e: "changed", key: "party" });
  await insist(bo, "party", { deed: "accept" });
  await ada.ok("chat", { channel: "whisper", to: "bo", text: "Ready?" });
  await bo.hears({ e: "chat", channel: "whisper", from: ada.you, text: "Ready?" });
  await ada.hears({ e: "comrade", from: bo.you });

  await killSimOf("Bo");
  await straddle();
  await insist(bo, "chat", { channel: "party", text: "Still here." });
  await ada.hears({ e: "chat", channel: "party", name: "Bo", text: "Still here." });

  await insist(ada, "gm", { line: "build warrior" });
  await insist(ada, "gm", { line: "spawn old_grizzle" });
  const boss = await ada.sees({ species: "old_grizzle" });
  await insist(ada, "attack", { target: boss.id });
  await eventually(async () => {
    await insist(ada, "gm", { line: "heal" });
    return ada.events.some((event) => event.e === "died" && event.who === boss.id);
  });
  await bo.hears({ e: "earned", cause: "old_grizzle" });

  const prize = await eventually(async () => (await insist(bo, "party")).prizes[0]);
  await insist(bo, "roll", { item: prize.item, choice: "need" });
  await killSimOf("Ada");
  await insist(ada, "roll", { item: prize.item, choice: "greed" });
  await eventually(async () =>
    (await insist(bo, "items")).items.some((item) => item.key === prize.key),
  );

  await Promise.all([...sims, ...gateways].map((node) => node.stop()));
  const audit = await run("felucca-tool", ["audit", "--store", services.store, "--json"]);
  assert.equal(JSON.parse(audit.stdout).ok, true);
});
