// From the title screen into the world and back, through the real window, with a friend watching.
import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, PASSWORD } from "./support/client.mjs";
import { Desktop } from "./support/desktop.mjs";
import { makeFolder } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";

const JOIN = [220, 430];
const VESSIN = [912, 187];
const FEMALE = [750, 337];
const THIRD_SKIN = [692, 371];
const ENTER = [945, 663];
// In pixels, once the paperdoll, the pack and the settings have been opened in that order.
const CAP = [775, 241];
const BANDAGES = [770, 189];
const DOLL = [172, 100];
const PACK_TITLE = [860, 81];
const PACK_FLOOR = [860, 370];
const KEYS_TAB = [438, 166];
const KEYS_FILTER = [250, 200];
const FIRST_KEY = [418, 256];
const MEADOW = [500, 250];
const BESIDE_ADA = [645, 470];
const PACK_SHIFT = 130;

const logged = (game, text) => eventually(() => game.log.includes(text), `"${text}" in the log`);

test("register, create, play, restart, and find the keys and the layout kept", async (t) => {
  const server = await Server.start({ art: true });
  t.after(() => server.stop());
  const desktop = await Desktop.start({ width: 1280, height: 720 });
  t.after(() => desktop.stop());
  const friend = await server.join("Bryn");
  const hero = () => [...friend.entities.values()].find((entity) => entity.name === "Ada");

  const folder = makeFolder();
  const flags = ["--world", server.options.world, "--quality", "low"];
  const keys = (...names) => desktop.input("key", ...names);
  const type = (text) => desktop.input("type", "--delay", 1, text);
  const click = (at) => desktop.input("mousemove", ...at, "click", 1);
  // Once the friend hears a word, the game has read all the input before it.
  const say = async (text) => {
    await desktop.chat(text);
    await friend.hears({ e: "said", text });
  };
  const openLogin = async () => {
    const game = await desktop.play(folder, flags, "the title is drawn");
    await click(JOIN);
    return game;
  };

  let game = await openLogin();
  for (const text of [`127.0.0.1:${server.port}`, "ada", PASSWORD]) {
    await type(text);
    await keys("Tab");
  }
  await keys("Return", "Tab");
  await type(PASSWORD);
  await keys("Return");
  await logged(game, "logged in as ada");
  await type("Ada");
  for (const choice of [VESSIN, FEMALE, THIRD_SKIN, ENTER]) await click(choice);
  await logged(game, "Ada is in the world");
  const start = await friend.sees({ name: "Ada" });
  assert.deepEqual([start.people, start.look % 32, (start.look >> 5) & 31], ["vessin", 2, 3]);

  await desktop.chat("/wave");
  await friend.hears({ e: "emoted", key: "wave" });
  await desktop.chat("/sit");
  await eventually(() => hero().sitting, "Ada to sit");

  await click(MEADOW);
  await eventually(() => hero().x !== start.x, "a walk");
  await keys("p", "i", "o");
  await say("Hail, Bryn!");
  await desktop.drag(CAP, DOLL);
  await eventually(() => hero().worn.includes("leather_cap"), "the cap to be worn");
  await desktop.input("keydown", "shift");
  await desktop.drag(BANDAGES, PACK_FLOOR);
  await desktop.input("keyup", "shift", "key", "Return");
  await say("Half for you.");

  await click(KEYS_TAB);
  await click(KEYS_FILTER);
  await type("Quit");
  await click(FIRST_KEY);
  await keys("F9");
  await desktop.drag(PACK_TITLE, [PACK_TITLE[0], PACK_TITLE[1] + PACK_SHIFT]);
  const { items } = await desktop.quit(game, "F9");
  const bandages = items.filter((item) => item.key === "bandage").map((item) => item.amount);
  assert.deepEqual(bandages, [6, 6]);

  game = await openLogin(); // the address and the account are remembered
  await keys("Tab", "Tab");
  await type(`${PASSWORD}!`);
  await keys("Return");
  await logged(game, "The account name or password is wrong.");
  await keys("BackSpace", "Return");
  await logged(game, "logged in as ada");
  await keys("Return");
  await logged(game, "Ada is in the world");
  await say("Back again.");
  assert.deepEqual([hero().people, hero().look], [start.people, start.look]);
  await desktop.drag([BANDAGES[0], BANDAGES[1] + PACK_SHIFT], BESIDE_ADA);
  await friend.sees({ kind: "item", key: "bandage" });
  await desktop.quit(game, "F9");
});

test("a full shard says so, and has room again when someone leaves", async (t) => {
  const server = await Server.start({ args: ["--max-players", "1"] });
  t.after(() => server.stop());
  const first = await server.join("Ada");
  const second = await server.connect();
  await second.ok("login", { account: "Bryn", password: PASSWORD, create: true });
  await second.refused("full", "enter", { name: "Bryn", create: true });
  await first.ok("logout");
  await second.ok("enter", { name: "Bryn", create: true });
});
