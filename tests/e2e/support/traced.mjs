// The real client without a display, watched through its --trace.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { eventually } from "./client.mjs";
import { environmentIn, makeFolder, programPath } from "./programs.mjs";

export class TracedClient {
  log = "";
  #frames = [];
  #read = 0;

  /** It is the optimised program in a small window, so that its frames are short. */
  constructor(url, args, env = {}) {
    const folder = makeFolder();
    this.path = join(folder, "trace.jsonl");
    const view = ["--headless", "--size", "160x120", "--quality", "low", "--no-hud"];
    const flags = ["--server", url, "--trace", this.path, "--seconds", "300", ...view, ...args];
    this.process = spawn(programPath("felucca", { release: true }), flags, {
      env: { ...environmentIn(folder), ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.process.stderr.on("data", (text) => (this.log += text));
    this.exited = once(this.process, "close");
  }

  /** Every frame so far. */
  get frames() {
    const text = existsSync(this.path) ? readFileSync(this.path, "latin1") : "";
    const end = text.lastIndexOf("\n") + 1;
    for (const line of text.slice(this.#read, end).split("\n"))
      if (line) this.#frames.push(JSON.parse(line));
    this.#read = end;
    return this.#frames;
  }

  /** Resolves to the latest frame, once `check` holds for it. */
  shows(check) {
    return eventually(() => {
      assert.equal(this.process.exitCode, null, this.log);
      const frame = this.frames.at(-1);
      return frame && check(frame) && frame;
    }, check.toString());
  }

  /** Resolves to the frames in which it took so many more steps. */
  async runs(steps) {
    const first = await this.shows(() => true);
    await this.shows((frame) => frame.steps >= first.steps + steps);
    return this.frames.slice(this.#frames.indexOf(first));
  }

  async stop() {
    this.process.kill("SIGKILL");
    await this.exited;
  }
}

/** Keeps a protocol client running round a square, three steps ahead. Call the result to end it. */
export function runLaps(client, side = 6) {
  let step = 0;
  let running = true;
  const keepStepping = async () => {
    while (running) await client.ok("step", { dir: "eswn"[Math.floor(step++ / side) % 4] });
  };
  const runners = Promise.all([keepStepping(), keepStepping(), keepStepping()]);
  return () => ((running = false), runners);
}

/**
 * How one who ran laps was drawn. Speeds are as shares of a run, 4 tiles a second: the slowest and
 * the fastest frame, and the share of the time that was within a tenth of it.
 */
export function motionOf(frames, id) {
  const motion = { slowest: Infinity, fastest: 0, steady: 0, frames: frames.length };
  const seconds = frames.at(-1).seconds - frames[0].seconds;
  for (let i = 1; i < frames.length; i++) {
    const [from, to] = [frames[i - 1], frames[i]].map(({ bodies }) => bodies.find((b) => b.id === id));
    const elapsed = frames[i].seconds - frames[i - 1].seconds;
    if (elapsed === 0) continue;
    const speed = (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / elapsed / 4;
    motion.slowest = Math.min(motion.slowest, speed);
    motion.fastest = Math.max(motion.fastest, speed);
    if (Math.abs(speed - 1) <= 0.1) motion.steady += elapsed / seconds;
  }
  return motion;
}
