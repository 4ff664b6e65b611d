// felucca-tool world, as an operator runs it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { makeFolder, programPath, run } from "./support/programs.mjs";

function bake(out, ...args) {
  return run("felucca-tool", ["world", "--out", out, ...args]);
}

test("--json prints the world.json that was written", async () => {
  const out = join(makeFolder(), "isle");
  const result = await bake(out, "--seed", "9007199254740991", "--size", "256", "--json");
  assert.equal(result.status, 0, result.stderr);
  const world = JSON.parse(result.stdout);
  assert.deepEqual(world, JSON.parse(readFileSync(join(out, "world.json"), "utf8")));
  assert.equal(world.seed, Number.MAX_SAFE_INTEGER);
  assert.equal(world.size, 256);
  assert.equal(world.places[0].kind, "village");
  assert.ok(world.counts.statics > 0 && world.counts.buildings > 0);
});

test("one core bakes the same world as all of them", async () => {
  const core = readFileSync("/proc/self/status", "utf8").match(/Cpus_allowed_list:\s*(\d+)/)[1];
  const tool = programPath("felucca-tool", { release: true });
  for (const seed of ["1", "2", "3"]) {
    const args = ["world", "--out", makeFolder(), "--seed", seed, "--size", "1024", "--json"];
    const hashOf = (...command) =>
      JSON.parse(execFileSync(command[0], command.slice(1), { stdio: "pipe", maxBuffer: 1 << 24 })).hash;
    assert.equal(hashOf("taskset", "-c", core, tool, ...args), hashOf(tool, ...args));
  }
});

test("--scenes lays out a script's scenes, each as a place", async () => {
  const result = await bake(makeFolder(), "--scenes", "./content/dressing/country.lua", "--json");
  assert.ok(JSON.parse(result.stdout).places.some((place) => place.name === "apple_orchard"));
  assert.match((await bake(makeFolder(), "--scenes", "nowhere")).stderr, /nowhere\.lua is not there/);
});

test("a second bake replaces the world and leaves other files alone", async () => {
  const out = makeFolder();
  assert.equal((await bake(out, "--flat", "--size", "64")).status, 0);
  writeFileSync(join(out, "notes.txt"), "mine");
  const { hash } = JSON.parse((await bake(out, "--flat", "--size", "65", "--json")).stdout);
  assert.deepEqual(readdirSync(out).sort(), ["notes.txt", `regions-${hash}.bin`, "world.json"]);
});

test("a folder that is not a world is refused", async () => {
  const out = makeFolder();
  writeFileSync(join(out, "notes.txt"), "mine");
  const result = await bake(out, "--flat");
  assert.equal(result.status, 1);
  assert.match(result.stderr, /not a world/);
  assert.deepEqual(readdirSync(out), ["notes.txt"]);
});

test("a folder that cannot be made is refused before the bake", async () => {
  const file = join(makeFolder(), "notes.txt");
  writeFileSync(file, "mine");
  const result = await bake(join(file, "isle"), "--size", "16384");
  assert.equal(result.status, 1);
  assert.match(result.stderr, /^error: cannot create the folder/);
});

test("a limit on the size of files is an error that leaves the previous world", async () => {
  const out = makeFolder();
  assert.equal((await bake(out, "--flat", "--size", "64")).status, 0);
  const contents = () => readdirSync(out).map((name) => [name, readFileSync(join(out, name))]);
  const before = contents();
  // A small island's world.json is larger than its regions, so the second limit stops it alone.
  const whole = makeFolder();
  assert.equal((await bake(whole, "--size", "256")).status, 0);
  const limits = [
    [100, /\.bin: File too large/],
    [readFileSync(join(whole, "world.json")).length - 1, /world\.json: File too large/],
  ];
  for (const [limit, message] of limits) {
    const command = [programPath("felucca-tool"), "world", "--out", out, "--size", "256"];
    const result = spawnSync("prlimit", [`--fsize=${limit}`, ...command], { encoding: "utf8" });
    assert.equal(result.status, 1);
    assert.match(result.stderr, message);
    assert.deepEqual(contents(), before);
  }
});

test("an impossible size or seed is wrong usage and writes nothing", async () => {
  const out = join(makeFolder(), "isle");
  for (const [flag, value] of [
    ["size", "0"],
    ["size", "255"],
    ["size", "16385"],
    ["seed", "-1"],
    ["seed", "9007199254740992"],
    ["seed", "seven"],
  ]) {
    const result = await bake(out, `--${flag}`, value);
    assert.equal(result.status, 2, `--${flag} ${value}`);
    assert.match(result.stderr, new RegExp(flag));
  }
  assert.ok(!existsSync(out));
});

test("atlas draws a world, and writes over nothing else", async () => {
  const world = join(makeFolder(), "isle");
  assert.equal((await bake(world, "--size", "256")).status, 0);
  const out = makeFolder();
  writeFileSync(join(out, "index.html"), "mine");
  for (const name of ["viewer.js", "atlas.js"]) writeFileSync(join(out, name), "// also mine");
  const refused = await run("felucca-tool", ["atlas", "--world", world, "--out", out]);
  assert.equal(refused.status, 1);
  assert.equal(readFileSync(join(out, "index.html"), "utf8"), "mine");

  const maps = join(out, "maps");
  const drawn = await run("felucca-tool", ["atlas", "--world", world, "--out", maps]);
  assert.equal(drawn.status, 0, drawn.stderr);
  for (const name of ["index.html", "overview.png", "sheet_0_0.png", "world.svg"]) {
    assert.ok(existsSync(join(maps, name)), name);
  }
  const script = readFileSync(join(maps, "atlas.js"), "utf8");
  const atlas = JSON.parse(script.slice("window.ATLAS = ".length, -2));
  const cells = atlas.layers.biome.filter((_, i) => i % 2).reduce((sum, run) => sum + run);
  assert.equal(cells, atlas.side ** 2);
  assert.equal(atlas.places[0].kind, "village");
});
