// Runs the real programs, each in a scratch folder of its own.
import { execFile } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const RUN_TIMEOUT_MS = 120_000;

function required(variable) {
  const value = process.env[variable];
  if (!value) throw new Error(`$${variable} is not set: run this through make test`);
  return value;
}

/** The path of a program: sanitised, unless `release` is set. */
export function programPath(name, { release = false } = {}) {
  return join(required(release ? "FELUCCA_RELEASE_BIN" : "FELUCCA_BIN"), name);
}

export function artFolder() {
  return required("FELUCCA_TEST_ART");
}

/** A new empty folder, which the test runner removes. */
export function makeFolder() {
  return mkdtempSync(join(tmpdir(), "e2e-"));
}

/** A loopback port that is free now, below those that the system hands out by itself. */
export async function freePort() {
  const port = randomInt(10_000, 32_000);
  const probe = createServer().listen(port, "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch {
    return freePort();
  }
  await once(probe.close(), "close");
  return port;
}

/** An environment that keeps a program's data, caches and settings inside `folder`. */
export function environmentIn(folder) {
  return {
    ...process.env,
    FELUCCA_DATA: join(folder, "data"),
    XDG_CACHE_HOME: join(folder, "cache"),
    XDG_CONFIG_HOME: join(folder, "config"),
  };
}

/** Runs a program to its end. Resolves to `{ status, stdout, stderr }` whatever the status. */
export function run(name, args, how = {}) {
  const { folder = makeFolder(), release = false, env = {}, timeout = RUN_TIMEOUT_MS } = how;
  const options = { env: { ...environmentIn(folder), ...env }, timeout };
  return new Promise((resolve) => {
    execFile(programPath(name, { release }), args, options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

/** Bakes a world and resolves to its folder. By default it is a small flat one. */
export async function bakeWorld(args = ["--flat", "--size", "256"]) {
  const out = join(makeFolder(), "world");
  const result = await run("felucca-tool", ["world", "--out", out, ...args], { release: true });
  if (result.status !== 0) throw new Error(`baking a world failed:\n${result.stderr}`);
  return out;
}
