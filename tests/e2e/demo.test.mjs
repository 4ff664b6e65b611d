// The demos from the command line. tests/trials/scenario_test.c judges the fights themselves.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { artFolder, makeFolder, run } from "./support/programs.mjs";

test("scenario reports a fight, and refuses a name that it lacks", async () => {
  const fought = await run("felucca-tool", ["scenario", "cabin", "--seed", "2", "--json"]);
  const report = JSON.parse(fought.stdout);
  assert.deepEqual([fought.status, report.ok], [0, true], fought.stderr);
  assert.ok(report.broken > 0 && report.first_used.keg_blast > 0);

  const refused = await run("felucca-tool", ["scenario", "castle", "--json"]);
  assert.deepEqual([refused.status, JSON.parse(refused.stdout).ok], [1, false]);
  assert.match(refused.stderr, /no scenario "castle"/);
});

test("a demo is drawn from the middle of its fight, at thirty frames to its own second", async () => {
  const picture = join(makeFolder(), "cabin.png");
  const flags = ["--headless", "--art", artFolder(), "--size", "320x200", "--quality", "low", "--json"];
  flags.push("--from", "10", "--seconds", "0.5", "--screenshot", picture);
  const shown = await run("felucca", ["demo", "cabin", ...flags]);
  assert.equal(shown.status, 0, shown.stderr);
  assert.ok(Math.abs(JSON.parse(shown.stdout).frames - 15) <= 1, shown.stdout);
  assert.ok(statSync(picture).size > 10_000);
  assert.equal((await run("felucca", ["demo", "cabin", "--server", "ws://127.0.0.1:1/ws"])).status, 2);
});
