// felucca-tool check, as someone who edits the content runs it.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";

import { artFolder, makeFolder, run } from "./support/programs.mjs";

const CONTENT = fileURLToPath(new URL("../../content", import.meta.url));

// A pack that is baked already, so that only what a test changes is baked again.
const ART = makeFolder();
cpSync(artFolder(), ART, { recursive: true });

const check = (...args) => run("felucca-tool", ["check", "--art", ART, "--json", ...args]);

function checkWith(file, text) {
  const content = makeFolder();
  cpSync(CONTENT, content, { recursive: true });
  writeFileSync(join(content, file), text);
  return check("--content", content);
}

describe("felucca-tool check", () => {
  it("counts an item that was added", async () => {
    const shipped = await check();
    assert.doesNotMatch(shipped.stderr, /warning/);
    const before = JSON.parse(shipped.stdout);
    assert.equal(before.counts.skills, 49);
    assert.equal(before.counts.peoples, 10);
    const pear = 'item { key = "pear", name = "pear", plural = "pears", weight = 2 }';
    const after = JSON.parse((await checkWith("items/pear.lua", pear)).stdout);
    assert.equal(after.counts.item_bases, before.counts.item_bases + 1);
    assert.notEqual(after.hash, before.hash);
  });

  it("names the file and line of a mistake in a definition", async () => {
    const { status, stdout, stderr } = await checkWith("items/pear.lua", '\nitem { kye = "pear" }');
    assert.equal(status, 1);
    assert.match(stderr, /items\/pear\.lua:2: item: unknown field "kye"/);
    assert.equal(JSON.parse(stdout).ok, false);
  });

  it("fails on a prop that nothing places", async () => {
    const { status, stderr } = await checkWith("props/odd.lua", 'prop { key = "odd", name = "odd" }');
    assert.equal(status, 1);
    assert.match(stderr, /nothing places the prop "odd"/);
  });

  it("fails on a wearable with no look", async () => {
    const mitre = 'item { key = "mitre", name = "mitre", plural = "mitres", weight = 2, slot = "head" }';
    const { status, stderr } = await checkWith("items/mitre.lua", mitre);
    assert.equal(status, 1);
    assert.match(stderr, /item "mitre": it is worn, but has no look/);
  });

  it("warns of an item, a power and a status that have no picture", async () => {
    const { status, stderr } = await checkWith("species/odd.lua", `
      item { key = "odd", name = "odd", plural = "odds", weight = 1 }
      require("species.kit.move") { key = "odd", heal = { 1, 2 } }
      status { key = "odd", name = "odd", look = "cursed" }`);
    assert.equal(status, 0);
    assert.match(stderr, /item "odd": there is no sprite "item_odd"/);
    assert.match(stderr, /power "odd": there is no effect "odd"/);
    assert.match(stderr, /status "odd": there is no sprite "status_odd"/);
  });

  it("fails on a species with no figure, or whose figure lacks a clip", async () => {
    const script = "art/figures/deer.lua";
    const missing = await checkWith(script, "");
    assert.equal(missing.status, 1);
    assert.match(missing.stderr, /species "deer": there is no figure "deer"/);

    const deathless = `local Figure = require("art.kit.figure.figure")
      local clip = Figure.clip
      function Figure:clip(name, desc) return name ~= "death" and clip(self, name, desc) end
      ${readFileSync(join(CONTENT, script), "utf8")}`;
    const { status, stderr } = await checkWith(script, deathless);
    assert.equal(status, 1);
    assert.match(stderr, /figures\/deer\.lua:\d+: the figure lacks a plain "death" clip/);
  });

  it("finds a mistake in a scenario", async () => {
    const { status, stderr } = await checkWith("scenarios/odd.lua", 'foe { species = "odd", x = 0, y = 0 }');
    assert.equal(status, 1);
    assert.match(stderr, /scenarios\/odd\.lua:1: .*"odd"/);
  });

  it("finds a mistake in the village", async () => {
    const layout = 'put { key = "airship", x = 0, y = 0 }';
    const { status, stderr } = await checkWith("settlements/village.lua", layout);
    assert.equal(status, 1);
    assert.match(stderr, /settlements\/village\.lua:1: .*there is no prop "airship"/);
  });
});
