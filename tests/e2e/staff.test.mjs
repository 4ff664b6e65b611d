// Running a shard as docs/staff.md and docs/hosting.md tell it, with the real programs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, PASSWORD } from "./support/client.mjs";
import { bakeWorld, makeFolder, programPath } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";
import { startServices } from "./support/services.mjs";

function tool(...args) {
  const result = spawnSync(programPath("felucca-tool"), [...args, "--json"], { encoding: "utf8" });
  return JSON.parse(result.stdout);
}

function staff(server, line) {
  const answer = tool("staff", line, "--store", server.store);
  assert.ok(answer.ok, answer.error);
  return answer.findings.map((finding) => finding.text).join("\n");
}

const countOf = (text, part) => text.split(part).length - 1;

test("the console names, bans, blocks behind a proxy, restarts and stops a shard", async () => {
  const server = await Server.start({ args: ["--proxy", "10.0.0.0/8,127.0.0.1"] });
  staff(server, "name Isle of <Gulls>");
  staff(server, "welcome Mind the gulls");
  const ada = await server.connect({ headers: { "X-Forwarded-For": "1.1.1.1, 192.0.2.7, 10.1.2.3" } });
  await ada.play("Ada");
  await ada.hears({ e: "announced", how: "welcome", text: "Mind the gulls" });
  assert.equal((await (await fetch(`${server.http}/shard.json`)).json()).name, "Isle of <Gulls>");
  assert.match(JSON.stringify((await ada.gm("inspect Ada")).findings), /from 192\.0\.2\.7/);
  staff(server, "block 192.0.2.7 1h");
  assert.equal(await ada.closed, 4001);

  const bo = await server.join("Bo");
  await bo.gm("give gold 7");
  staff(server, "restart 3s for an update");
  await bo.hears({ e: "announced", how: "countdown" });
  assert.equal(await bo.closed, 1001);
  await eventually(() => countOf(server.log, "Ready:") === 2, "the second start");
  assert.match(staff(server, "log"), /console: block 192.0.2.7, 1 hour\n.*Bo: gm give gold 7\n.*restart/);
  assert.match(tool("staff", "who", "--store", server.store).error, /from here/);
  staff(server, "shutdown 3s");
  assert.equal(await server.exited, 0, server.log);
});

test("in a cluster an order reaches the other gateway, and a countdown every node", async (t) => {
  const [services, world] = await Promise.all([startServices(), bakeWorld()]);
  t.after(() => services.stop());
  const start = (role) => {
    const args = ["--bus", services.bus, "--role", role, "--owner", "Ada"];
    return Server.start({ world, store: services.store, args });
  };
  const nodes = [await start("sim"), await start("gateway"), await start("gateway")];
  const [ada, bo, cy] = [await nodes[1].join("Ada"), await nodes[2].join("Bo"), await nodes[2].join("Cy")];
  await eventually(async () => (await ada.gm("who")).findings[0].text === "In the world: 3.");
  await ada.gm("mute Bo 1h");
  await ada.gm(`ban #${cy.you} forever`);
  assert.equal(await cy.closed, 4001);
  await bo.refused("muted", "say", { text: "Hail" });
  await ada.gm("shutdown 3s");
  await bo.hears({ e: "announced", how: "countdown" });
  for (const node of nodes) assert.equal(await node.exited, 0, node.log);
  assert.ok(tool("audit", "--store", services.store).ok);
});

test("scheduled backups keep the newest, and leave other files alone", async () => {
  const folder = join(makeFolder(), "backups");
  mkdirSync(folder);
  const [stale, other] = ["shard-2001-01-01-00-00-00.backup", "shard-before-the-move.backup"];
  for (const name of [stale, other]) writeFileSync(join(folder, name), "old");
  const server = await Server.start({
    args: ["--backups", folder, "--backup-every", "1s", "--backup-keep", "2"],
  });
  await server.join("Ada");
  const before = await server.metric("backups_total");
  await eventually(async () => (await server.metric("backups_total")) >= before + 2);
  await server.stop();
  const names = readdirSync(folder).sort();
  assert.equal(names.length, 3);
  assert.ok(names.includes(other) && !names.includes(stale));
  const store = `sqlite:${join(makeFolder(), "new.db")}`;
  assert.equal(tool("restore", "--from", join(folder, names[1]), "--store", store).characters, 1);
});

test("characters are carried to a new world with all that is theirs", async () => {
  const old = await Server.start();
  const [ada, bo, cy] = [await old.join("Ada"), await old.join("Bo"), await old.join("Cy")];
  await ada.gm("give iron_ingot 50");
  await ada.gm("set strength 77");
  await ada.gm("pet grey_wolf");
  const item = (await ada.items()).find(({ key }) => key === "iron_ingot").id;
  await ada.ok("send", { item, amount: 20, to: "Bo" });
  await ada.ok("send", { item, amount: 3, to: "Cy" });
  await ada.ok("drop", { item, amount: 5 });
  await ada.gm("go 200 200");
  const held = await ada.items();
  staff(old, "mute Bo forever");
  assert.ok(tool("account", "delete", "Cy", "--store", old.store).ok);
  assert.equal(await cy.closed, 4001);
  await bo.close();
  await old.stop();

  const folder = makeFolder();
  const [backup, store] = [join(folder, "old.backup"), `sqlite:${join(folder, "new.db")}`];
  const world = await bakeWorld(["--flat", "--size", "128"]);
  assert.ok(tool("backup", "--store", old.store, "--out", backup).ok);
  const carry = () => tool("carry", "--from", backup, "--world", world, "--store", store);
  const { characters, returned } = carry();
  assert.deepEqual([characters, returned], [2, 1]);
  assert.match(carry().error, /not empty/);
  assert.equal(tool("audit", "--store", store).items.iron_ingot, 42);

  const server = await Server.start({ world, store });
  const again = await server.join("Ada");
  assert.deepEqual([again.you, again.me.x, again.me.y], [ada.you, 64, 64]);
  assert.deepEqual(await again.items(), held);
  await again.sees({ species: "grey_wolf" });
  const heir = await server.join("Bo");
  await eventually(async () => (await heir.count("iron_ingot")) === 20, "Bo's parcel");
  await heir.refused("muted", "say", { text: "Hail" });
  await heir.refused("muted", "pet", { order: "name", name: "Hail" });
  await heir.refused("muted", "claim_name", { name: "Hail" });
  await (await server.connect()).refused("wrong_password", "login", { account: "Cy", password: PASSWORD });
  await server.stop();
});
