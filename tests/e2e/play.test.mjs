// The whole game, played through its window. A friend on the protocol watches, and everything the
// test waits for is something that the friend sees or hears.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Client, eventually, PASSWORD } from "./support/client.mjs";
import { Desktop } from "./support/desktop.mjs";
import { bakeWorld, makeFolder } from "./support/programs.mjs";

const HALF_TILE_PIXELS = 16; // at zoom 1
const FEET_BELOW_CENTRE = 20;
const REGION_TILES = 64;
const OUT_OF_VILLAGE_TILES = 45;

const regionOf = ({ x, y }) => `${Math.floor(x / REGION_TILES)},${Math.floor(y / REGION_TILES)}`;
const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

class Table {
  #words = 0;

  constructor(desktop, friend) {
    Object.assign(this, { desktop, friend });
  }

  get hero() {
    return [...this.friend.entities.values()].find((entity) => entity.name === "Rowan");
  }

  async clickTile(east, south, above = 0) {
    const y = (east + south) * HALF_TILE_PIXELS + FEET_BELOW_CENTRE - above;
    await this.desktop.point((east - south) * HALF_TILE_PIXELS, y);
    await this.desktop.input("click", 1);
  }

  clickOn(entity) {
    return this.clickTile(entity.x - this.hero.x, entity.y - this.hero.y, 5);
  }

  /** Once the friend hears a word, the game has read all the input before it. */
  async sayWord() {
    const text = `word ${++this.#words}`;
    await this.desktop.chat(text);
    await this.friend.hears({ e: "said", who: this.hero.id, text });
  }

  /** Resolves when the hero has stood still for as long as several steps take. */
  async settle() {
    const ticks = () => this.friend.messages.findLast((message) => message.tick).tick;
    for (let spot = this.hero, since = ticks(); ticks() < since + 20; ) {
      await this.sayWord();
      if (distance(spot, this.hero) > 0) [spot, since] = [this.hero, ticks()];
    }
  }

  async friendCatchesUp() {
    await eventually(async () => {
      const { x, y } = this.hero;
      return distance(this.friend.me, { x, y }) < 8 || !(await this.friend.send("walk", { x, y }));
    });
  }
}

async function runWithKeysAndButton(table) {
  const { desktop } = table;
  const start = table.hero;
  await desktop.input("keydown", "w", "keydown", "a");
  await eventually(() => table.hero.x < start.x, "W and A to run west");
  await desktop.input("keyup", "w", "keyup", "a");
  await table.settle();

  const turn = table.hero;
  await desktop.point(150, 150);
  await desktop.input("mousedown", 3);
  await eventually(() => table.hero.x > turn.x, "the right button to run east");
  await desktop.input("mouseup", 3);
  await table.settle();
}

async function walkOutOfVillage(table, start) {
  const crossed = new Set([regionOf(start)]);
  table.friend.on("message", () => table.hero && crossed.add(regionOf(table.hero)));
  for (let click = 0; distance(start, table.hero) < OUT_OF_VILLAGE_TILES || crossed.size < 3; click++) {
    assert.ok(click < 60, `stuck at ${table.hero.x},${table.hero.y}`);
    // Westward, and a little to either side in turn, so that no obstacle is met twice.
    await table.clickTile(-11, [0, -3, 2, -1][click % 4]);
    await table.friend.send("walk", { x: table.hero.x, y: table.hero.y });
    await table.settle();
    await table.friendCatchesUp();
  }
}

async function killAndLootWolf(table) {
  const { desktop, friend } = table;
  await desktop.chat("/gm heal");
  await desktop.chat("/gm spawn grey_wolf");
  await friend.sees({ kind: "creature", species: "grey_wolf" });
  const findRemains = () =>
    [...friend.entities.values()].find((each) => each.key === "corpse" && each.species === "grey_wolf");
  await eventually(async () => {
    if (!table.hero.target && !findRemains()) await desktop.input("key", "space");
    if (table.hero.hits < table.hero.max_hits / 2) await desktop.chat("/gm heal");
    return findRemains();
  }, "the wolf to die");

  await table.settle();
  await table.clickOn(findRemains());
  await table.settle();
  await desktop.input("key", "f");
  await table.settle();
}

const amountOf = (stats, key) => stats.items.find((item) => item.key === key)?.amount ?? 0;

test("walk out of the village, kill and loot a wolf, quit, and still have the loot", async (t) => {
  const desktop = await Desktop.start();
  t.after(() => desktop.stop());
  const folder = makeFolder();
  const flags = ["--world", await bakeWorld(["--size", "512"]), "--zoom", "1", "--quality", "low"];
  flags.push("--name", "Rowan");

  const game = await desktop.play(folder, [...flags, "--listen", "127.0.0.1:0"]);
  const friend = await Client.connect(game.log.match(/ws:\S+/)[0]);
  t.after(() => friend.socket.terminate());
  await friend.refused("wrong_password", "login", { account: "Rowan", password: PASSWORD, create: true });
  await friend.play("Bryn");
  await friend.ok("view", { radius: 32 });
  await friend.refused("forbidden", "gm", { line: "give gold 1" });

  const table = new Table(desktop, friend);
  const start = await friend.sees({ name: "Rowan" });
  await desktop.chat("Hail, Bryn! Wasd is only a word here.");
  await friend.hears({ who: start.id, text: "Hail, Bryn! Wasd is only a word here." });
  await table.settle();
  assert.equal(distance(start, table.hero), 0);

  await runWithKeysAndButton(table);
  await walkOutOfVillage(table, start);
  await killAndLootWolf(table);
  const before = await desktop.quit(game);
  assert.ok(before.steps >= OUT_OF_VILLAGE_TILES);
  assert.ok(amountOf(before, "fur") > 0, JSON.stringify(before));

  const after = await desktop.quit(await desktop.play(folder, flags));
  assert.equal(amountOf(after, "fur"), amountOf(before, "fur"));
  assert.ok(distance(before, after) <= 1);
});
