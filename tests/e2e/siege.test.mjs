// The whole war on two sims, by bots. The optimised tool plays it: it is minutes of 64 players.
import assert from "node:assert/strict";
import { test } from "node:test";

import { run } from "./support/programs.mjs";

async function besiege(...flags) {
  const fought = await run("felucca-tool", ["scenario", "siege", "--json", ...flags], { release: true });
  const report = JSON.parse(fought.stdout);
  assert.deepEqual([fought.status, report.ok], [0, true], fought.stdout + fought.stderr);
  return report;
}

test("bots breach a castle on two nodes, fell a tower and take the stone, and a crash loses nothing", async () => {
  const { outcome, pieces, regions, nodes, moments, ...rest } = await besiege();
  assert.deepEqual([outcome, regions, nodes], ["taken", 4, 2]);
  assert.deepEqual([rest.towns, rest.vassals, pieces >= 5000], [2, 62, true]);
  assert.ok(moments.breach <= moments.crash && moments.recovery < moments.end);
  assert.ok(moments.tower < moments.end && moments.ladder && moments.sap);
  assert.deepEqual([rest.pieces_lost, rest.items_lost, rest.balanced], [0, 0, true]);
});

test("defenders who fell the standard lift the siege", async () => {
  const { outcome, seconds } = await besiege("--attackers", "2", "--defenders", "8");
  assert.equal(outcome, "lifted");
  assert.ok(seconds < 300);
});
