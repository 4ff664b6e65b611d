// felucca-tool duel.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { makeFolder, run } from "./support/programs.mjs";

const duel = (line, ...more) => run("felucca-tool", ["duel", ...line.split(" "), ...more]);

test("it reports each species, and skill and numbers tell", async () => {
  const rates = async (line) => {
    const result = await duel(`--class warrior --fights 10 --seed 3 --json ${line}`);
    assert.equal(result.status, 0, result.stderr);
    return JSON.parse(result.stdout).duels.map((each) => [each.species, each.win_rate]);
  };
  assert.deepEqual(await rates("--skill 70 --species grey_wolf,ancient_dragon"), [
    ["grey_wolf", 1],
    ["ancient_dragon", 0],
  ]);
  assert.deepEqual(await rates("--skill 0 --species orc --count 6"), [["orc", 0]]);
});

test("an unknown class or species, or a number out of range, is named", async () => {
  for (const [line, cause] of [
    ["--class bard", /no class 'bard'/],
    ["--species orc,yeti", /no species 'yeti'/],
    ["--tier 6", /--tier/],
    ["--fights 0", /--fights/],
  ]) {
    const result = await duel(line);
    assert.equal(result.status, 2);
    assert.match(result.stderr, cause);
  }
});

test("a page without the marker is left as it was", async () => {
  const page = join(makeFolder(), "page.md");
  writeFileSync(page, "# Mine\n");
  const result = await duel("--write", page);
  assert.equal(result.status, 1);
  assert.match(result.stderr, /lacks the line/);
  assert.equal(readFileSync(page, "utf8"), "# Mine\n");
});
