// One short chaos run under the sanitisers. `make soak` has the long one.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";

import { eventually } from "./support/client.mjs";
import { makeFolder, programPath, run } from "./support/programs.mjs";

const SMALL = ["--sims", "2", "--size", "256", "--calm", "0.5", "--json"];

/** A folder for $TMPDIR that PostgreSQL's user can enter too. */
function makeScratch() {
  const folder = makeFolder();
  chmodSync(folder, 0o711);
  return folder;
}

function processesUsing(folder) {
  return readdirSync("/proc").filter((id) => {
    try {
      return /^\d+$/.test(id) && readFileSync(`/proc/${id}/cmdline`, "utf8").includes(folder);
    } catch {
      return false; // it has just ended
    }
  });
}

describe("felucca-tool chaos", () => {
  it("finds nothing doubled or lost, and leaves nothing behind", async () => {
    const scratch = makeScratch();
    const faults = "kill-sim,stop-sim,kill-gateway,rolling,kill-database,kill-bus";
    const args = ["chaos", ...SMALL, "--bots", "40", "--outage", "2", "--faults", faults];
    const result = await run("felucca-tool", args, { env: { TMPDIR: scratch }, timeout: 400_000 });
    assert.equal(result.status, 0, result.stderr);

    const { problems, returned, checks, episodes, failover_ms } = JSON.parse(result.stdout);
    assert.deepEqual([problems, returned, checks.wakings], [[], 40, 1]);
    assert.ok(checks.acknowledged_moves > 0 && checks.purse_checks > 0 && failover_ms > 0);
    assert.equal(checks.audits, episodes.length + 1);
    const [kill, gatewayKill] = episodes.filter((episode) => episode.name === "kill");
    assert.ok(kill.players > 0 && gatewayKill.swarm.resumes > 0);
    assert.deepEqual([readdirSync(scratch), processesUsing(scratch)], [[], []]);
  });

  it("cleans up after Ctrl-C", async () => {
    const scratch = makeScratch();
    const chaos = spawn(programPath("felucca-tool"), ["chaos", ...SMALL, "--bots", "4"], {
      env: { ...process.env, TMPDIR: scratch },
    });
    let [stdout, stderr] = ["", ""];
    chaos.stdout.on("data", (text) => (stdout += text));
    chaos.stderr.on("data", (text) => (stderr += text));
    await eventually(() => stderr.includes("bots are playing"));
    assert.equal(processesUsing(scratch).length, 6);
    chaos.kill("SIGINT");

    assert.deepEqual(await once(chaos, "close"), [1, null]);
    assert.match(JSON.parse(stdout).problems[0], /interrupted/);
    assert.deepEqual([readdirSync(scratch), processesUsing(scratch)], [[], []]);
  });

  it("names the faults that it knows", async () => {
    const result = await run("felucca-tool", ["chaos", "--faults", "kill-sim,flood"]);
    assert.equal(result.status, 2);
    assert.match(result.stderr, /"flood" is none of kill-sim, /);
  });
});
