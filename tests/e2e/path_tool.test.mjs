// felucca-tool path, on good and bad Moving AI files.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { makeFolder, run } from "./support/programs.mjs";

const MAP = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@.\n...@.\n";
const scenario = (...problems) =>
  `version 1\n${problems.map((numbers) => `0\tmy maps/a.map\t5\t3\t${numbers}\n`).join("")}`;
const SCENARIO = scenario("0\t0\t2\t2\t4", "0 0 0 0 0", "0\t0\t4\t0\t0", "1\t1\t0\t1\t0");

function solve(map, scen, ...args) {
  const folder = makeFolder();
  writeFileSync(join(folder, "a.map"), map);
  writeFileSync(join(folder, "a.scen"), scen);
  return run("felucca-tool", ["path", join(folder, "a.map"), join(folder, "a.scen"), ...args]);
}

test("no corner is cut, and a problem without a route has no length", async () => {
  const result = await solve(MAP, SCENARIO, "--json");
  assert.equal(result.status, 0, result.stderr);
  const { lengths, seconds } = JSON.parse(result.stdout);
  assert.deepEqual(lengths, [4, 0, null, null]);
  assert.ok(seconds >= 0);
  assert.match((await solve(MAP, SCENARIO)).stdout, /Problem 3: no route[^]*2 of 4 lengths match/);
});

test("a byte order mark, CRLF and no last newline change nothing", async () => {
  const saved = (text) => `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`;
  const result = await solve(saved(MAP.replace("T", ".")), saved(SCENARIO), "--json");
  assert.deepEqual(JSON.parse(result.stdout).lengths, [2 * Math.SQRT2, 0, null, 1]);
});

test("a bad file is refused by name and line", async () => {
  for (const [map, scen, message] of [
    ["", SCENARIO, /a\.map, line 1: a map begins with 'type octile'/],
    [MAP.replace("3", "99999"), SCENARIO, /line 2: the height must be .* 1 to 2048/],
    [MAP.replace("width 5\n", ""), SCENARIO, /line 3: the header needs/],
    [MAP.slice(0, -6), SCENARIO, /line 7: the map ends after 2 of its 3 rows/],
    [`${MAP}.....\n`, SCENARIO, /line 8: there are more rows/],
    [MAP.replace("T", ""), SCENARIO, /line 6: the row has 4 tiles, but the width is 5/],
    [MAP.replace("T", "?"), SCENARIO, /line 6: column 2 is neither open/],
    [MAP.replace("T", "\0"), SCENARIO, /a\.map is not plain text/],
    [MAP, MAP, /a\.scen, line 1: a scenario begins with 'version 1'/],
    [MAP, "version 1\n0 a.map 5 3 0 0 1 1\n", /line 2: a problem has nine fields/],
    [MAP, scenario("0 0 5 0 1"), /line 2: the goal \(5, 0\) is not a tile of the 5 x 3 map/],
    [MAP, SCENARIO.replace("\t5\t", "\t6\t"), /line 2: the problem is for a map of 6 x 3/],
  ]) {
    const result = await solve(map, scen, "--json");
    assert.equal(result.status, 1);
    assert.match(result.stderr, message);
    assert.equal(JSON.parse(result.stdout).ok, false);
  }
  assert.equal((await run("felucca-tool", ["path", "only.map"])).status, 2);
});
