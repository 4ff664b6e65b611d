// A virtual X display, and the real client on it, worked by real key and mouse events.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { eventually } from "./client.mjs";
import { artFolder, environmentIn, programPath } from "./programs.mjs";

const CHAT_GAP_MS = 250; // the shard refuses more than five lines a second

export const SCREEN = { width: 800, height: 600 };

export class Desktop {
  #games = [];

  static async start(size = SCREEN) {
    const desktop = new Desktop();
    desktop.size = size;
    const screen = ["-screen", "0", `${size.width}x${size.height}x24`];
    // Without -noreset the server restarts whenever its last client leaves.
    desktop.xvfb = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-nolisten", "tcp", ...screen], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [number] = await once(desktop.xvfb.stdout, "data");
    desktop.variables = { DISPLAY: `:${Number(number)}`, SDL_VIDEODRIVER: "x11" };
    return desktop;
  }

  stop() {
    for (const game of this.#games) game.process.kill("SIGKILL");
    this.xvfb.kill();
  }

  /** Starts `felucca` filling the screen, and resolves once it has logged `ready`. */
  async play(folder, args, ready = "is in the world") {
    const flags = ["--art", artFolder(), "--size", `${this.size.width}x${this.size.height}`, "--json"];
    const game = { log: "", output: "" };
    game.process = spawn(programPath("felucca"), [...flags, ...args], {
      env: { ...environmentIn(folder), ...this.variables },
    });
    game.process.stderr.on("data", (text) => (game.log += text));
    game.process.stdout.on("data", (text) => (game.output += text));
    game.exited = once(game.process, "close");
    this.#games.push(game);
    await eventually(() => {
      assert.equal(game.process.exitCode, null, game.log);
      return game.log.includes(ready);
    });
    await this.point(0, 0); // with no window manager, keys go to the window under the pointer
    return game;
  }

  /** Quits by the keyboard, and resolves to the figures that the game prints. */
  async quit(game, key = "ctrl+q") {
    await this.input("key", key);
    await eventually(() => game.process.exitCode !== null, "the game to quit");
    assert.deepEqual(await game.exited, [0, null], game.log);
    return JSON.parse(game.output);
  }

  /** Runs one xdotool command line. */
  input(...words) {
    const env = { ...process.env, ...this.variables };
    return promisify(execFile)("xdotool", words.map(String), { env });
  }

  /** Moves the pointer to so many pixels from the middle of the screen. */
  point(x, y) {
    return this.input("mousemove", Math.round(this.size.width / 2 + x), Math.round(this.size.height / 2 + y));
  }

  /** The pauses let frames see the pointer at each place. */
  drag(from, to) {
    const visit = (at) => ["mousemove", ...at, "sleep", 0.3];
    const halfway = from.map((each, axis) => Math.round((each + to[axis]) / 2));
    return this.input(...visit(from), "mousedown", 1, "sleep", 0.3, ...visit(halfway), ...visit(to), "mouseup", 1, "sleep", 0.3);
  }

  async chat(line) {
    await sleep(CHAT_GAP_MS);
    await this.input("key", "Return");
    await this.input("type", "--delay", 1, line);
    await this.input("key", "Return");
  }
}
