// felucca-tool swarm, against a real shard.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { environmentIn, makeFolder, programPath, run } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";

const BOTS = 20;

/** Resolves once the bots are playing, to a function that ends the swarm and gives its report. */
async function startSwarm(test, server, args) {
  const flags = ["swarm", "--json", "--server", server.url, "--bots", BOTS, "--seconds", "600"];
  const swarm = spawn(programPath("felucca-tool"), [...flags, ...args], {
    env: environmentIn(makeFolder()),
  });
  test.after(() => swarm.kill("SIGKILL"));
  const ended = Promise.all([text(swarm.stdout), once(swarm, "exit")]);
  assert.match(String(await once(swarm.stderr, "data")), /bots are in the world/);
  return async () => {
    swarm.kill("SIGINT");
    const [report, [status]] = await ended;
    assert.equal(status, 0, report);
    return JSON.parse(report);
  };
}

async function until(server, metric, least) {
  while ((await server.metric(metric)) < least) await sleep(50);
}

describe("felucca-tool swarm", { timeout: 120_000 }, () => {
  it("plays a mix through a crash, and its gold agrees with the audit", async (test) => {
    let server = await Server.start();
    const args = ["--spread", "100", "--mix", "walker,fighter,passer=2"];
    const finish = await startSwarm(test, server, args);
    await until(server, "commands_total", (await server.metric("commands_total")) + 100);

    await server.kill();
    server = await Server.start({ ...server.options, args: ["--listen", `127.0.0.1:${server.port}`] });
    await until(server, "snapshots_total", BOTS);
    await until(server, "commands_total", 150);
    const report = await finish();
    await server.stop();

    assert.deepEqual(report.kinds, { walker: 5, fighter: 5, passer: 10 });
    assert.equal(report.playing, BOTS);
    assert.equal(report.resumes, BOTS);
    assert.ok(report.longest_pause_ms.p50 > 0);
    for (const command of ["step", "attack", "drop", "items"])
      assert.ok(report.latency_ms[command].count > 0, command);

    const { given, given_doubtful, checks, failed_checks } = report.gold;
    const audit = await run("felucca-tool", ["audit", "--store", server.store, "--json"]);
    const { ok, ledger } = JSON.parse(audit.stdout);
    const { created } = ledger.find((line) => line.key === "gold" && line.reason === "game_master");
    assert.ok(ok && checks >= 10 && failed_checks === 0);
    assert.ok(given <= created && created <= given + given_doubtful, `${given} ${created}`);
  });

  it("needs a password on an ordinary shard, and says why a bot gave up", async () => {
    const server = await Server.start({ dev: false });
    const swarm = (password, ...args) =>
      run("felucca-tool", ["swarm", "--server", server.url, "--bots", "1", "--seconds", "0", ...args], {
        env: { FELUCCA_PASSWORD: password },
      });
    assert.match((await swarm(undefined)).stderr, /need a password/);
    assert.match((await swarm("correct horse", "--spread", "world")).stderr, /--dev/);
    assert.match((await swarm("correct horse")).stdout, /^1 of 1 bots are playing/);
    const refused = await swarm("another horse");
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, /Bot walker aaaa gave up: .*password is wrong/);
    await server.stop();
  });

  it("names what is wrong with its flags", async () => {
    for (const [flag, value, cause] of [
      ["--mix", "walker,thief", /"thief" is none of/],
      ["--mix", "walker=-1", /share of walker/],
      ["--mix", "walker=0", /every share is 0/],
      ["--spread", "far", /--spread/],
      ["--prefix", "R2", /prefix/],
      ["--server", "nonsense", /ws:\/\//],
    ]) {
      const { status, stderr } = await run("felucca-tool", ["swarm", flag, value]);
      assert.equal(status, 2, stderr);
      assert.match(stderr, cause);
    }
  });
});
