// A server that cannot start says why, and leaves every file as it was.
import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";

import { artFolder, bakeWorld, freePort, makeFolder, run } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";

const CONTENT = fileURLToPath(new URL("../../content", import.meta.url));
const SQLITE_USER_VERSION_OFFSET = 60;

function contentsOf(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    return [entry.name, entry.isDirectory() ? contentsOf(path) : readFileSync(path)];
  });
  return Object.fromEntries(entries);
}

function copyOf(folder) {
  const copy = makeFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function edit(path, change) {
  const bytes = readFileSync(path);
  change(bytes);
  writeFileSync(path, bytes);
}

const flipMiddleByte = (bytes) => (bytes[bytes.length >> 1] ^= 0xff);

describe("start-up", () => {
  let world, used;
  before(async () => {
    const server = await Server.start();
    await server.join("Ada");
    await server.stop();
    ({ world, folder: used } = server.options);
  });

  async function refuses(cause, flags, { folder = makeFolder(), status = 1, extra = [] } = {}) {
    const all = {
      "--world": world,
      "--store": `sqlite:${join(folder, "shard.db")}`,
      "--listen": "127.0.0.1:0",
      "--admin": "127.0.0.1:0",
      ...flags,
    };
    const args = [...Object.entries(all).flat(), ...(all["--art"] ? [] : ["--no-art"]), ...extra];
    const untouched = contentsOf(folder);
    const result = await run("felucca-server", args, { folder });
    assert.equal(result.status, status, result.stderr);
    assert.match(result.stderr, cause);
    assert.doesNotMatch(result.stderr, /Sanitizer|runtime error/);
    assert.equal(result.stdout, "");
    assert.deepEqual(contentsOf(folder), untouched);
    return result.stderr;
  }

  it("gives the cause as JSON if asked to", async () => {
    const args = ["--world", makeFolder(), "--listen", "127.0.0.1:0", "--admin", "127.0.0.1:0"];
    const { status, stdout } = await run("felucca-server", [...args, "--json"]);
    assert.equal(status, 1);
    assert.equal(JSON.parse(stdout).ok, false);
    assert.match(JSON.parse(stdout).error, /is not a world/);
  });

  it("refuses a busy port", async () => {
    const squatter = createServer().listen(0, "127.0.0.1").unref();
    await once(squatter, "listening");
    const busy = `127.0.0.1:${squatter.address().port}`;
    await refuses(new RegExp(`${busy}: address already in use`), { "--listen": busy });
    await refuses(new RegExp(`admin port.*${busy}`), { "--admin": busy });
    squatter.close();
  });

  it("refuses a world that is missing or damaged", async () => {
    await refuses(/is not a world/, { "--world": makeFolder() });
    for (const file of readdirSync(world)) {
      const damaged = copyOf(world);
      edit(join(damaged, file), flipMiddleByte);
      await refuses(new RegExp(file), { "--world": damaged });
    }
  });

  it("refuses damaged art", async () => {
    const art = copyOf(artFolder());
    for (const chunk of readdirSync(join(art, "chunk")))
      edit(join(art, "chunk", chunk), flipMiddleByte);
    await refuses(/chunk\/[0-9a-f]{16}/, { "--art": art });
  });

  it("refuses a Lua mistake by file and line", async () => {
    const content = copyOf(CONTENT);
    const file = join(content, "skills.lua");
    const line = readFileSync(file, "utf8").split("\n").length;
    appendFileSync(file, "this is not Lua\n");
    await refuses(new RegExp(`skills\\.lua:${line}:`), { "--content": content });
  });

  it("refuses a store from another world", async () => {
    const other = await bakeWorld(["--flat", "--size", "128"]);
    await refuses(/another world/, { "--world": other }, { folder: copyOf(used) });
  });

  it("refuses a store from a newer version", async () => {
    const folder = copyOf(used);
    edit(join(folder, "shard.db"), (bytes) => bytes.writeUInt32BE(999, SQLITE_USER_VERSION_OFFSET));
    await refuses(/newer/, {}, { folder });
  });

  it("refuses a file that is no store", async () => {
    const folder = makeFolder();
    writeFileSync(join(folder, "shard.db"), "a letter to a friend\n".repeat(100));
    await refuses(/shard\.db/, {}, { folder });
  });

  it("refuses a store that another server is using", async () => {
    const first = await Server.start({ world });
    try {
      await refuses(/another/, { "--store": first.store });
      await first.join("Ada");
    } finally {
      await first.stop();
    }
  });

  it("refuses --dev beyond loopback", async () => {
    await refuses(/loopback/, { "--listen": "0.0.0.0:0" }, { extra: ["--dev"] });
  });

  it("refuses half a cluster, without repeating a password", async () => {
    const usage = { status: 2 };
    const bus = `nats://ada:secret@127.0.0.1:${await freePort()}`;
    const store = `postgres://ada:secret@127.0.0.1:${await freePort()}/shard`;
    const said = [
      await refuses(/a sim needs.*--bus/, { "--role": "sim", "--store": store }, usage),
      await refuses(/SQLite cannot/, { "--bus": bus }, usage),
      await refuses(/--node.*needs --bus/, { "--node": "east" }, usage),
      await refuses(/URL is wrong/, { "--bus": `${bus}?colour=red`, "--store": store }, usage),
      await refuses(/cannot reach the bus/, { "--bus": bus, "--store": store }),
    ];
    assert.doesNotMatch(said.join(), /secret/);
  });

  it("exits with 2 on wrong usage and 0 on --help and --version", async () => {
    await refuses(/--listen/, { "--listen": "2593" }, { status: 2 });
    await refuses(/--role/, { "--role": "king" }, { status: 2 });
    await refuses(/--colour/, { "--colour": "red" }, { status: 2 });
    for (const flag of ["--help", "--version"]) {
      const result = await run("felucca-server", [flag]);
      assert.deepEqual([result.status, result.stdout.includes("felucca-server")], [0, true]);
    }
  });
});
