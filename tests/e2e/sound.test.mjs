// What the real client sends to its audio device, which SDL's disk driver writes to a file.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { eventually } from "./support/client.mjs";
import { makeFolder, run } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";
import { runLaps, TracedClient } from "./support/traced.mjs";

const FRAME_BYTES = 4;
const SECOND_BYTES = 48_000 * FRAME_BYTES;
const EFFECTS_ALONE = ["--set", "music=0", "--set", "ambience=0", "--set", "interface_sounds=0"];

const server = await Server.start({ art: true, release: true });
after(() => server.stop());

/** A client whose `next(seconds)` resolves to the left and right peaks of what it plays next. */
async function listener(t, name, args) {
  const path = join(makeFolder(), "sound.raw");
  const env = { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: path };
  const client = new TracedClient(server.url, ["--name", name, ...args], env);
  t.after(() => client.stop());
  await client.shows(() => existsSync(path));
  client.next = async (seconds) => {
    const start = Math.floor(readFileSync(path).length / FRAME_BYTES) * FRAME_BYTES;
    const end = start + seconds * SECOND_BYTES;
    await eventually(() => readFileSync(path).length >= end);
    const bytes = readFileSync(path);
    const peaks = [0, 0];
    for (let at = start; at < end; at += 2)
      peaks[(at / 2) % 2] = Math.max(peaks[(at / 2) % 2], Math.abs(bytes.readInt16LE(at)) / 32768);
    return peaks;
  };
  return client;
}

test("a runner is heard on the side where they are, and not from afar", async (t) => {
  const ada = await listener(t, "Ada", [...EFFECTS_ALONE, "--at", "60,60"]);
  assert.deepEqual(await ada.next(0.5), [0, 0]);

  const bo = await server.join("Bo");
  for (const [place, side] of [["64 55", 1], ["55 64", 0]]) {
    await bo.gm(`go ${place}`);
    const stop = runLaps(bo, 1);
    await eventually(async () => {
      const peaks = await ada.next(0.5);
      return peaks[side] > 0.01 && peaks[side] > 1.4 * peaks[1 - side];
    });
    await stop();
  }
  await bo.gm("go 76 60");
  const stop = runLaps(bo, 1);
  await eventually(async () => Math.max(...(await ada.next(1))) === 0);
  await stop();
  await bo.close();
});

test("a fight is louder than footsteps", async (t) => {
  const ada = await listener(t, "Di", [...EFFECTS_ALONE, "--at", "160,60"]);
  const bo = await server.join("Ed");
  await bo.gm("go 161 60");
  await bo.gm("spawn troll");
  await bo.ok("attack", { target: (await bo.sees({ species: "troll" })).id });
  await eventually(async () => Math.max(...(await ada.next(0.5))) > 0.25);
  await bo.close();
});

test("rain is heard by itself", async (t) => {
  const ada = await listener(t, "Flo", ["--set", "sky=rain", "--set", "music=0", "--at", "60,160"]);
  await eventually(async () => Math.min(...(await ada.next(0.1))) > 0.05);
});

test("without an audio device it says so and plays on", async () => {
  const args = ["--server", server.url, "--name", "Gil", "--headless", "--size", "160x120"];
  const env = { SDL_AUDIODRIVER: "none" };
  const { status, stderr } = await run("felucca", [...args, "--seconds", "0"], { env, release: true });
  assert.equal(status, 0, stderr);
  assert.match(stderr, /playing without sound/);
});
