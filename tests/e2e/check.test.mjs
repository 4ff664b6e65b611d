// felucca-tool check, as someone who edits the content runs it.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";

import { makeFolder, run } from "./support/programs.mjs";

const CONTENT = fileURLToPath(new URL("../../content", import.meta.url));

function checkWith(file, text) {
  const content = makeFolder();
  cpSync(CONTENT, content, { recursive: true });
  writeFileSync(join(content, file), text);
  return run("felucca-tool", ["check", "--content", content, "--json"]);
}

describe("felucca-tool check", () => {
  it("counts an item that was added", async () => {
    const before = JSON.parse((await run("felucca-tool", ["check", "--json"])).stdout);
    assert.equal(before.counts.skills, 49);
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

  it("finds a mistake in the village", async () => {
    const layout = 'put { key = "airship", x = 0, y = 0 }';
    const { status, stderr } = await checkWith("settlements/village.lua", layout);
    assert.equal(status, 1);
    assert.match(stderr, /settlements\/village\.lua:1: .*there is no prop "airship"/);
  });
});
