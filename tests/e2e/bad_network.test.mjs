// The real client through a proxy that adds 200 ms each way, give or take 50, and cuts the link.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Proxy } from "./support/proxy.mjs";
import { Server } from "./support/server.mjs";
import { motionOf, runLaps, TracedClient } from "./support/traced.mjs";

const CUT_MS = 5000;

const server = await Server.start({ art: true, release: true });
const proxy = await Proxy.start({ port: server.port, delay: 200, jitter: 50, seed: 5 });
const ada = new TracedClient(proxy.url, ["--name", "Ada", "--bot", "circle"]);
const bo = await server.join("Bo");
const stopBo = runLaps(bo);
after(async () => {
  await Promise.all([ada.stop(), stopBo()]);
  proxy.stop();
  await server.stop();
});

const sees = (frame, client) => frame.bodies.some(({ id }) => id === client.you);

async function assertRunsWell(t, steps) {
  await ada.runs(8); // in which the link is measured, and whoever fell behind catches up
  const frames = await ada.runs(steps);
  const motion = motionOf(frames, bo.you);
  t.diagnostic(JSON.stringify({ ...frames.at(-1), bodies: undefined, ...motion }));
  assert.equal(frames.at(-1).corrections, frames[0].corrections);
  // A busy machine adds hitches of its own. tests/client/glide_test.c holds the exact bounds.
  assert.ok(motion.steady > 0.7 && motion.fastest < 2.1, JSON.stringify(motion));
  return frames.at(-1);
}

/** Resolves to the states that the link went through, once play has resumed by itself. */
async function survives(t, cut) {
  const before = await ada.shows(({ link }) => link === "up");
  cut();
  await ada.shows(({ link }) => link !== "up");
  const back = await ada.shows(({ link }) => link === "up");
  const frames = ada.frames.slice(ada.frames.indexOf(before));
  t.diagnostic(`back ${(back.seconds - before.seconds).toFixed(1)} s after the cut began`);
  const settled = await assertRunsWell(t, 8);
  const states = new Set(frames.map(({ link }) => link));
  return { states, corrections: settled.corrections - before.corrections, settled };
}

test("running is never corrected, others move smoothly, and the round trip is known", async (t) => {
  await ada.shows((frame) => sees(frame, bo));
  const last = await assertRunsWell(t, 32);
  assert.equal(last.corrections, 0);
  assert.ok(last.round_trip_ms >= 300 && last.jitter_ms > 0);
});

test("a link that stalls for 5 s carries on where it was", async (t) => {
  const { states, corrections } = await survives(t, () => proxy.stall(CUT_MS));
  assert.ok(states.has("stalled"));
  assert.equal(corrections, 0);
});

test("a link that is reset for 5 s is resumed, and who left meanwhile is gone", async (t) => {
  const cy = await server.join("Cy");
  await ada.shows((frame) => sees(frame, cy));
  const { states, corrections, settled } = await survives(t, () => {
    proxy.reset(CUT_MS);
    cy.gm("go 20 20");
  });
  assert.ok(states.has("resuming") && corrections <= 1);
  assert.deepEqual(new Set(settled.bodies.map(({ id }) => id)), new Set([settled.you, bo.you]));
  await cy.close();
});

test("a link that falls silent for good is declared dead and replaced", async (t) => {
  const { states, corrections } = await survives(t, () => proxy.lose(CUT_MS));
  assert.ok(states.has("stalled") && states.has("resuming") && corrections <= 1);
});
