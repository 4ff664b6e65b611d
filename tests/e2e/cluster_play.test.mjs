// The real client runs from sim to sim of a cluster, through a slow and uneven link.
import assert from "node:assert/strict";
import { test } from "node:test";

import { bakeWorld } from "./support/programs.mjs";
import { Proxy } from "./support/proxy.mjs";
import { Server } from "./support/server.mjs";
import { startServices } from "./support/services.mjs";
import { motionOf, runLaps, TracedClient } from "./support/traced.mjs";

const LAPS = Number(process.env.FELUCCA_LAPS ?? 2);
const SIDE = 8; // of the square that `--bot square` runs round
const CORNERS = [64, 128, 192].flatMap((x) => [64, 128, 192].map((y) => [x, y]));

async function transfersOf(sims) {
  const counts = await Promise.all(sims.map((sim) => sim.metric("transfers_total")));
  return counts[0] + counts[1];
}

/** Leaves the client where a lap starts that goes through four regions, not all on one sim. */
async function findLap(client, sims) {
  for (const [x, y] of CORNERS) {
    const go = (east, south) => client.gm(`go ${x + (east * SIDE) / 2} ${y + (south * SIDE) / 2}`);
    await go(-1, -1);
    const before = await transfersOf(sims);
    for (const turn of [[1, -1], [1, 1], [-1, 1], [-1, -1]]) await go(...turn);
    if ((await transfersOf(sims)) > before) return `${x - SIDE / 2},${y - SIDE / 2}`;
  }
  throw new Error("one sim has every region");
}

test("crossing between sims costs no correction, and others cross smoothly", async (t) => {
  const [services, world] = await Promise.all([startServices(), bakeWorld()]);
  const start = (role, args, art = false) => {
    args = ["--bus", services.bus, "--role", role, ...args];
    return Server.start({ world, store: services.store, release: true, art, args });
  };
  const sims = await Promise.all(["east", "west"].map((name) => start("sim", ["--node", name])));
  const gateway = await start("gateway", [], true);
  const proxy = await Proxy.start({ port: gateway.port, delay: 200, jitter: 50, seed: 6 });
  const bo = await gateway.join("Bo");
  const at = await findLap(bo, sims);
  const ada = new TracedClient(proxy.url, ["--name", "Ada", "--bot", "square", "--at", at]);
  const stopBo = runLaps(bo, SIDE);
  t.after(async () => {
    await Promise.all([ada.stop(), stopBo()]);
    proxy.stop();
    for (const node of [gateway, ...sims]) await node.stop();
    await services.stop();
  });

  await ada.runs(SIDE);
  const before = await transfersOf(sims);
  const frames = await ada.runs(LAPS * 4 * SIDE);
  const transfers = (await transfersOf(sims)) - before;
  const { steps, corrections, you } = frames.at(-1);
  const [own, other] = [motionOf(frames, you), motionOf(frames, bo.you)];
  t.diagnostic(JSON.stringify({ steps, corrections, transfers, own, other }));
  assert.equal(corrections, 0);
  assert.ok(transfers > 2 * LAPS, `${transfers} transfers`);
  assert.ok(own.steady > 0.7 && other.steady > 0.7);
});
