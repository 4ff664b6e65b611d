// paperdoll's commands, as an artist would use them.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Desktop } from "./support/desktop.mjs";
import { environmentIn, makeFolder, programPath, run } from "./support/programs.mjs";

const BLADE = "v 0 0 0\nv 0.1 0 0\nv 0 0 0.9\nv 0 0.1 0\nf 1 2 3\nf 1 3 4\nf 2 4 3\n";
const home = makeFolder();
const project = join(home, "Mon héros");
const result = (name) => join(project, "renders", `${name}-atlas`);

async function paperdoll(args, { status = 0, release = false } = {}) {
  const outcome = await run("paperdoll", args, { folder: home, release });
  assert.equal(outcome.status, status, outcome.stderr);
  return args.includes("--json") ? JSON.parse(outcome.stdout) : outcome;
}

function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return files.map((name) => [name, readFileSync(join(folder, name))]);
}

before(() =>
  paperdoll(["new", project, "--size", "24x32", "--pitches", "30", "--directions", "8"], {
    release: true,
  }),
);

test("the game's bodies take a sword, and come out as pictures and sheets", async () => {
  const { male_model: model } = JSON.parse(readFileSync(join(project, "character.ppd"), "utf8"));
  const body = await paperdoll(["inspect", join(project, model), "--json"]);
  assert.ok(body.joints > 10 && body.triangles > 100 && body.box.max[1] > 1.5);
  const hand = body.bones.find(({ name }) => /hand|forearm/.test(name)).name;
  const blade = join(home, "blade.obj");
  writeFileSync(blade, BLADE);
  const equip = ["equip", project, "sword", "--model", blade, "--bone"];
  assert.match((await paperdoll([...equip, "tentacle"], { status: 1 })).stderr, /no bone "tentacle"/);
  await paperdoll([...equip, hand, "--rotate", "0,-20,0", "--specular", "1"]);

  const { results } = await paperdoll(["render", project, "--clip", "walk", "--json"]);
  assert.deepEqual(
    results.map(({ sex, set, state }) => `${sex} ${set} ${state}`),
    ["male body done", "female body done", "male sword done", "female sword done"],
  );
  assert.equal(readdirSync(result("female-sword")).length, 6);
  const { frames, views, files } = await paperdoll(["verify", result("female-sword"), "--json"]);
  assert.deepEqual([views, files], [8, frames * 8 * 4]);

  const picture = join(home, "walk.png");
  const compose = ["compose", result("male-body"), "--out", picture, "--zoom", "2", "--with"];
  await paperdoll([...compose, result("male-sword"), "--yaw", "45"]);
  const png = readFileSync(picture);
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [48, 64]);
  assert.equal(png.readUInt32BE(png.indexOf("acTL") + 4), frames);
  assert.match((await paperdoll([...compose, result("female-sword")], { status: 1 })).stderr, /another body/);

  await paperdoll(["sheets", result("male-body"), "--out", join(home, "sheets")]);
  const sheet = JSON.parse(readFileSync(join(home, "sheets", "male-body-atlas.json"), "utf8"));
  const east = sheet.meta.frameTags.find(({ name }) => name === "walk_p+30_y090");
  assert.deepEqual(sheet.frames[east.to].frame, { x: 48, y: 32 * (frames - 1), w: 24, h: 32 });
  assert.ok(existsSync(join(home, "sheets", sheet.meta.image)));
  const godot = readFileSync(join(home, "sheets", "male-body-atlas.tres"), "utf8");
  assert.equal(godot.match(/type="AtlasTexture"/g).length, frames * 8);
});

test("a render that is killed harms nothing, and goes on to the same bytes", async () => {
  const render = ["render", project, "--sex", "male", "--set", "body"];
  await paperdoll([...render, "--clip", "idle"], { release: true });
  const good = contentsOf(result("male-body"));
  await paperdoll(["set", project, "--fps", "24"], { release: true });

  const child = spawn(programPath("paperdoll"), [...render, "--threads", "1"], { stdio: "ignore" });
  const ended = once(child, "exit");
  const sums = join(project, "renders", "inprogress-male-body", "progress.sums");
  while (child.exitCode === null && !(statSync(sums, { throwIfNoEntry: false })?.size > 2000)) {
    await sleep(2);
  }
  child.kill("SIGKILL");
  await ended;
  assert.deepEqual(contentsOf(result("male-body")), good);

  const [resumed] = (await paperdoll([...render, "--json"], { release: true })).results;
  assert.ok(resumed.kept > 0 && resumed.kept < resumed.views, JSON.stringify(resumed));
  const pieced = contentsOf(result("male-body"));
  await paperdoll([...render, "--portable"], { release: true });
  assert.deepEqual(contentsOf(result("male-body")), pieced);
});

test("wrong usage exits with 2, and a failure leaves nothing behind", async () => {
  for (const args of [[], ["paint"], ["new", join(home, "a"), "--size", "0x9"], ["equip", project, "body"]]) {
    await paperdoll(args, { status: 2 });
  }
  const failure = await paperdoll(["new", join(home, "b"), "--male", "gone.glb", "--json"], { status: 1 });
  assert.match(failure.error, /gone\.glb/);
  assert.ok(!existsSync(join(home, "b")));
  assert.match((await paperdoll(["new", project], { status: 1 })).stderr, /not empty/);
  assert.match((await paperdoll(["render", project, "--clip", "fly"], { status: 1 })).stderr, /"fly"/);
});

test("the studio opens a project, remembers it, and renders it", { timeout: 120_000 }, async (t) => {
  const small = join(home, "Small one");
  const settings = ["--size", "16x16", "--pitches", "0", "--directions", "2"];
  await paperdoll(["new", small, ...settings], { release: true });
  const desktop = await Desktop.start();
  const env = { ...environmentIn(home), ...desktop.variables, GTK_A11Y: "none" };
  const program = programPath("paperdoll-studio", { release: true });
  const studio = spawn(program, [join(small, "character.ppd")], { env, stdio: "ignore" });
  t.after(() => {
    studio.kill("SIGKILL");
    desktop.stop();
  });
  const find = ["search", "--sync", "--onlyvisible", "--class", "paperdoll-studio"];
  execFileSync("xdotool", [...find, "windowfocus", "--sync"], { env, timeout: 30_000 });
  const last = join(small, "renders", "female-body-atlas");
  while (!existsSync(last) && studio.exitCode === null && !t.signal.aborted) {
    if (!existsSync(join(small, "renders"))) execFileSync("xdotool", ["key", "ctrl+r"], { env });
    await sleep(500);
  }
  assert.equal((await paperdoll(["verify", last, "--json"])).views, 2);
  const recent = readFileSync(join(home, "config", "felucca", "paperdoll-recent.json"), "utf8");
  assert.match(JSON.parse(recent).projects[0], /Small one\/character\.ppd$/);
});
