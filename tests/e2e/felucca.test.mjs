// The client's command line, without a display.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { PASSWORD } from "./support/client.mjs";
import { artFolder, bakeWorld, makeFolder, run } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";

for (const name of ["DISPLAY", "WAYLAND_DISPLAY", "FELUCCA_PASSWORD"]) delete process.env[name];
process.env.SDL_VIDEODRIVER = "x11"; // or a Wayland desktop would be found without being named

const SMALL = ["--size", "320x200"];
const world = await bakeWorld();
const OWN_SHARD = ["--world", world, "--art", artFolder(), ...SMALL];

async function succeeds(args, options) {
  const result = await run("felucca", args, options);
  assert.equal(result.status, 0, result.stderr);
  return result;
}

async function fails(status, args, pattern, options) {
  const result = await run("felucca", args, options);
  assert.equal(result.status, status, result.stderr);
  assert.match(result.stderr, pattern);
}

test("wrong usage is refused with status 2 and its cause", async () => {
  await fails(2, ["--size", "800"], /WIDTHxHEIGHT/);
  await fails(2, ["--at", "1;2"], /X,Y/);
  await fails(2, ["--zoom", "9"], /--zoom/);
  await fails(2, ["--bot", "dance"], /adventurer, wander, circle or square/);
  await fails(2, ["--quality", "ultra"], /medium/);
  await fails(2, ["--disable", "bloom,sparkles"], /sparkles/);
  await fails(2, ["--name", "R2D2"], /--name/);
  await fails(2, ["--server", "nowhere"], /ws:\/\//);
});

test("with no display it leaves a screenshot and says how to host or join", async () => {
  const folder = makeFolder();
  const { stdout, stderr } = await succeeds([...OWN_SHARD, "--name", "Ada"], { folder });
  assert.match(stderr, /no display/);
  assert.match(stdout, /felucca-server --listen[^]*--server/);
  const png = readFileSync(stdout.match(/Screenshot: (.+)/)[1]);
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [320, 200]);
  assert.equal(statSync(join(folder, "data/player/secret")).mode & 0o777, 0o600);

  const again = await succeeds([...OWN_SHARD, "--headless", "--seconds", "0"], { folder });
  assert.match(again.stderr, /Ada is in the world/);
});

test("frozen screenshots of one place are identical", async () => {
  const folder = makeFolder();
  const shoot = async (name, seconds, hour) => {
    const path = join(folder, name);
    const scene = ["--headless", "--freeze-time", "--at", "60,70", "--hour", hour, "--json"];
    const args = [...OWN_SHARD, ...scene, "--seconds", seconds, "--screenshot", path];
    const { x, y } = JSON.parse((await succeeds(args, { folder })).stdout);
    assert.deepEqual([x, y], [60, 70]);
    return readFileSync(path);
  };
  const first = await shoot("first.png", "0", "12");
  assert.ok(first.equals(await shoot("second.png", "0.7", "12")));
  assert.ok(!first.equals(await shoot("night.png", "0", "23")));
});

test("a bot's run is measured and filmed", async () => {
  const folder = makeFolder();
  const [stats, film] = [join(folder, "stats.json"), join(folder, "a film; $x.mp4")];
  const outputs = ["--stats", stats, "--record", film];
  await succeeds([...OWN_SHARD, "--headless", "--bot", "circle", "--seconds", "3", ...outputs]);
  const figures = JSON.parse(readFileSync(stats));
  assert.ok(figures.frames > 0 && figures.steps > 0);
  assert.ok(figures.frame_ms_p99 >= figures.frame_ms_p50 && figures.frame_ms_p50 > 0);
  assert.equal(figures.corrections, 0);
  const probe = ["-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", film];
  assert.ok(Number(execFileSync("ffprobe", probe)) >= 3);
  const sound = execFileSync("ffmpeg", ["-v", "error", "-i", film, "-ar", "8000", "-f", "s8", "-"]);
  assert.ok(sound.length >= 3 * 2 * 8000 && new Int8Array(sound).some((sample) => sample > 1));
});

test("another's shard takes the password from the environment", async (t) => {
  const server = await Server.start({ world, art: true, dev: false, release: true });
  t.after(() => server.stop());
  const watcher = await server.join("Ada");
  const join = ["--server", server.url, ...SMALL, "--headless", "--seconds", "0", "--name"];
  await fails(1, [...join, "Bo"], /FELUCCA_PASSWORD/);
  await fails(1, [...join, "Ada"], /password is wrong/, { env: { FELUCCA_PASSWORD: "not the one" } });
  await succeeds([...join, "Bo", "--at", "9,9"], { env: { FELUCCA_PASSWORD: PASSWORD } });
  assert.ok(watcher.messages.some((message) => message.entities?.some(({ name }) => name === "Bo")));
});

test("a shard that hangs up, and a missing driver, are named", async (t) => {
  const rude = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  t.after(() => rude.close());
  await once(rude, "listening");
  const args = ["--server", `ws://127.0.0.1:${rude.address().port}/ws`, "--headless", ...SMALL];
  await fails(1, args, /cannot reach the shard/);
  const env = { __EGL_VENDOR_LIBRARY_FILENAMES: join(makeFolder(), "none.json") };
  await fails(1, args, /OpenGL ES 3.0 driver/, { env });
});
