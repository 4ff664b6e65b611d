// A real PostgreSQL and NATS on free loopback ports.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { programPath } from "./programs.mjs";

/** Resolves to `{ store, bus, stop }`: their URLs, and how to end them. */
export async function startServices() {
  const tool = spawn(programPath("felucca-tool"), ["services", "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(tool, "close");
  process.on("exit", () => tool.kill());
  const [line] = await once(createInterface({ input: tool.stdout }), "line");
  const { store, bus, error } = JSON.parse(line);
  assert.ifError(error);

  async function stop() {
    tool.kill();
    assert.deepEqual(await exited, [0, null]);
  }
  return { store, bus, stop };
}
