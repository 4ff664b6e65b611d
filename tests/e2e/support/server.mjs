// A real felucca-server on free loopback ports.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { Client } from "./client.mjs";
import { artFolder, bakeWorld, environmentIn, makeFolder, programPath } from "./programs.mjs";

export const FREE_PORTS = ["--listen", "127.0.0.1:0", "--admin", "127.0.0.1:0"];

export class Server {
  /** All that it has written to stderr. */
  log = "";

  /**
   * Resolves once players can enter. To restart a server, pass its `options` again.
   * @param {object} [options]
   * @param {string} [options.world] a baked world's folder; by default a new flat one
   * @param {string} [options.folder] where its store and data go; by default a new one
   * @param {string} [options.store] a URL; by default an SQLite file in that folder
   * @param {boolean} [options.dev] true by default
   * @param {boolean} [options.art] whether it serves art; false by default
   * @param {boolean} [options.release] the optimised program, not the sanitised one
   * @param {string[]} [options.args] further flags, which may replace the ports
   */
  static async start(options = {}) {
    const world = options.world ?? (await bakeWorld());
    const server = new Server({ folder: makeFolder(), dev: true, args: [], ...options, world });
    const ready = once(createInterface({ input: server.process.stdout }), "line");
    const [line] = await Promise.race([ready, server.exited.then(() => [])]);
    assert.ok(line, `the server did not start:\n${server.log}`);

    const { listen, admin } = JSON.parse(line);
    server.admin = `http://${admin}`;
    if (!listen) return server; // a sim

    server.port = Number(listen.split(":").at(-1));
    server.http = `http://${listen}`;
    server.url = `ws://${listen}/ws`;
    return server;
  }

  constructor(options) {
    const { world, folder, dev, art, release, args } = options;
    this.options = options;
    this.store = options.store ?? `sqlite:${join(folder, "shard.db")}`;
    const flags = [
      ...["--json", "--world", world, "--store", this.store],
      ...(args.includes("--listen") ? FREE_PORTS.slice(2) : FREE_PORTS),
      ...(art ? ["--art", artFolder()] : ["--no-art"]),
      ...(dev ? ["--dev"] : []),
      ...args,
    ];
    this.process = spawn(programPath("felucca-server", { release }), flags, {
      env: environmentIn(folder),
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.process.stderr.on("data", (text) => (this.log += text));

    const killOnExit = () => this.process.kill("SIGKILL");
    process.on("exit", killOnExit);
    /** Resolves to the exit status, or to the name of the signal that ended it. */
    this.exited = once(this.process, "close").then(([status, signal]) => {
      process.off("exit", killOnExit);
      return status ?? signal;
    });
  }

  /** A client that has connected and said nothing. */
  connect(options) {
    return Client.connect(this.url, options);
  }

  /** A client in the world as `name`, which is created if it is new. */
  async join(name) {
    const client = await this.connect();
    await client.play(name);
    return client;
  }

  /** The value of one of the admin port's metrics, named without its prefix. */
  async metric(name) {
    const text = await (await fetch(`${this.admin}/metrics`)).text();
    return Number(text.match(new RegExp(`^felucca_${name} (.+)$`, "m"))[1]);
  }

  /** Stops it properly. A failed save, a leak or a sanitiser's finding fails the test. */
  async stop() {
    this.process.kill("SIGTERM");
    assert.equal(await this.exited, 0, this.log);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }
}
