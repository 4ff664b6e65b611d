// Each calling wins a fight through the real window, with nothing but its first action bar, and then
// one dies and goes back to its corpse. A friend on the protocol watches from out of harm's way.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Client, eventually, PASSWORD } from "./support/client.mjs";
import { Desktop } from "./support/desktop.mjs";
import { makeFolder } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";

const SAFE_TILES = 22;
const CORPSE_TILES = 8;

let server, desktop, friend;

before(async () => {
  server = await Server.start({ art: true, release: true });
  desktop = await Desktop.start({ width: 640, height: 360 });
  desktop.variables.FELUCCA_PASSWORD = PASSWORD;
  friend = await server.join("Bryn");
  await friend.ok("view", { radius: 32 });
  await friend.gm(`go ${friend.me.x - SAFE_TILES} ${friend.me.y}`);
});

after(async () => {
  desktop.stop();
  await server.stop();
});

async function enterAs(name, calling) {
  const maker = await Client.connect(server.url);
  await maker.ok("login", { account: name, password: PASSWORD, create: true });
  const { you } = await maker.ok("enter", { name, create: true, calling });
  const flags = ["--server", server.url, "--name", name, "--zoom", "1", "--quality", "low", "--set", "hints=off"];
  const game = await desktop.play(makeFolder(), flags);
  maker.socket.terminate();
  await friend.sees({ id: you });
  return { game, id: you, now: () => friend.entities.get(you) };
}

const heard = (fields) =>
  friend.events.some((event) => Object.entries(fields).every(([key, value]) => event[key] === value));

/** Presses the keys again and again until the event comes. */
function pressUntil(keys, event) {
  return eventually(async () => {
    await desktop.input("key", "--delay", 150, ...keys);
    return heard(event);
  }, JSON.stringify(event));
}

// The weakest of foes, since a client draws all the while that a fight lasts.
async function spawnRat() {
  await desktop.chat("/gm spawn giant_rat");
  return (await friend.sees({ kind: "creature", species: "giant_rat" })).id;
}

test("a warrior guards, and then wins with an ability and its sword", async () => {
  const hero = await enterAs("Wulf", "warrior");
  await desktop.input("keydown", "e");
  await friend.sees({ id: hero.id, stance: "guard" });
  await desktop.input("keyup", "e");
  await eventually(() => !hero.now().stance, "the guard to fall");
  assert.ok(heard({ e: "parry", who: hero.id }));

  const rat = await spawnRat();
  await pressUntil(["Tab", "1"], { e: "cast", who: hero.id, key: "power_strike" });
  await friend.hears({ e: "died", who: rat });
  assert.ok(!hero.now().dead);
  await desktop.quit(hero.game);
});

test("an archer wins with its bow, and spends arrows", async () => {
  const hero = await enterAs("Fletch", "archer");
  const rat = await spawnRat();
  await pressUntil(["space"], { e: "shot", who: hero.id, key: "arrow" });
  await pressUntil(["1"], { e: "died", who: rat });
  assert.ok(!hero.now().dead);
  const { items } = await desktop.quit(hero.game);
  assert.ok(items.find((item) => item.key === "arrow").amount < 300);
});

test("a mage wins with spells, aims a wall, dies, and runs back to its corpse", async () => {
  const hero = await enterAs("Merel", "mage");
  const rat = await spawnRat();
  await pressUntil(["Tab", "1"], { e: "cast", who: hero.id, key: "frost_bolt" });
  await pressUntil(["2", "1"], { e: "died", who: rat });
  assert.ok(!hero.now().dead);

  await desktop.chat("/gm heal");
  await desktop.point(50, -70); // between the windows
  await eventually(async () => {
    if (!hero.now().casting) await desktop.input("key", "6", "sleep", 0.3, "click", 1, "sleep", 0.5);
    return heard({ e: "cast", who: hero.id, key: "wall_of_stone" });
  }, "a wall");

  const shrine = { x: friend.me.x + SAFE_TILES, y: friend.me.y };
  await desktop.chat(`/gm go ${shrine.x} ${shrine.y + CORPSE_TILES}`);
  await friend.sees({ id: hero.id, y: shrine.y + CORPSE_TILES });
  await desktop.chat("/gm status bleeding 10 500");
  await friend.hears({ e: "died", who: hero.id });
  await friend.hears({ e: "woke", who: hero.id });
  assert.ok(hero.now().hits < hero.now().max_hits / 2);
  await pressUntil(["Home"], { e: "recovered", who: hero.id });
  assert.equal(hero.now().hits, hero.now().max_hits);
  await desktop.quit(hero.game);
});
