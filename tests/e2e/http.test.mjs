// The public port's files, the admin port, and the ways a server stops.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";

import { eventually } from "./support/client.mjs";
import { artFolder } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";

// Unlike fetch, this sends the path and the headers exactly as given.
async function statusOf(base, options) {
  const [response] = await once(request(base, options).end(), "response");
  response.resume();
  return response.statusCode;
}

describe("a running server", () => {
  let server, shard;
  before(async () => {
    server = await Server.start({ art: true, args: ["--name", "<Isle & Co>"] });
    shard = await (await fetch(`${server.http}/shard.json`)).json();
  });
  after(() => server.stop());

  async function immutable(path) {
    const response = await fetch(server.http + path);
    assert.equal(response.status, 200, path);
    assert.match(response.headers.get("cache-control"), /immutable/);
    assert.equal(response.headers.get("access-control-allow-origin"), "*");
    return Buffer.from(await response.arrayBuffer());
  }

  it("describes itself", async () => {
    assert.equal(shard.name, "<Isle & Co>");
    assert.equal(shard.protocol, 1);
    const page = await (await fetch(server.http)).text();
    assert.ok(page.includes(`felucca --server ${server.url}`));
    assert.ok(page.includes("Isle") && !page.includes("<Isle"));
  });

  it("serves the catalog, the world and the art by their hashes", async () => {
    assert.match(String(await immutable(`/catalog/${shard.catalog}.json`)), /"grey_wolf"/);
    const manifest = await immutable(`/world/${shard.world}/world.json`);
    assert.deepEqual(manifest, readFileSync(join(server.options.world, "world.json")));
    assert.ok((await immutable(`/world/${shard.world}/3_3`)).length > 0);

    const art = artFolder();
    assert.deepEqual(await immutable(`/art/${shard.art}/index`), readFileSync(join(art, "index")));
    const statuses = [];
    for (const chunk of readdirSync(join(art, "chunk"))) {
      // The folder may also hold chunks of an earlier bake, which are not served.
      const response = await fetch(`${server.http}/art/chunk/${chunk}`);
      const bytes = Buffer.from(await response.arrayBuffer());
      if (response.ok) assert.ok(bytes.equals(readFileSync(join(art, "chunk", chunk))));
      statuses.push(response.status);
    }
    assert.ok(statuses.includes(200));
  });

  it("serves nothing else", async () => {
    const paths = [`/world/${shard.world}/4_0`, "/world/0000000000000000/0_0", "/art/chunk/../index"];
    for (const path of [...paths, "/art/chunk/%2e%2e/index", "/metrics", "/shutdown"])
      assert.equal(await statusOf(server.http, { path }), 404, path);
    assert.equal(await statusOf(server.http, { path: "/shard.json", method: "POST" }), 405);
    assert.equal(await statusOf(server.http, { path: "/ws" }), 426);
  });

  it("reports its health, state and metrics on the admin port", async () => {
    assert.equal((await fetch(`${server.admin}/healthz`)).status, 200);
    await server.join("Ada");
    const state = await (await fetch(`${server.admin}/state`)).json();
    assert.deepEqual([state.role, state.players], ["all", ["Ada"]]);
    assert.ok(state.regions.includes("2_2"));

    const metrics = await (await fetch(`${server.admin}/metrics`)).text();
    for (const line of metrics.trimEnd().split("\n"))
      assert.match(line, /^(# HELP \w+ .+|# TYPE \w+ (counter|gauge|histogram)|felucca_\w+(\{le="[\w.+]+"\})? [\d.e+-]+)$/);
    assert.equal(await server.metric("players"), 1);
  });

  it("cannot be stopped by a web page or a GET", async () => {
    const fromPage = { path: "/shutdown", method: "POST", headers: { Origin: "null" } };
    assert.equal(await statusOf(server.admin, fromPage), 403);
    assert.equal(await statusOf(server.admin, { path: "/shutdown" }), 405);
    assert.equal((await fetch(`${server.admin}/healthz`)).status, 200);
  });
});

describe("a server that stops", () => {
  const post = async (server, path) =>
    assert.equal((await fetch(server.admin + path, { method: "POST" })).status, 200);
  const phase = async (server) => (await (await fetch(`${server.admin}/state`)).json()).phase;
  const ways = {
    SIGTERM: (server) => server.process.kill("SIGTERM"),
    SIGINT: (server) => server.process.kill("SIGINT"),
    "POST /shutdown": (server) => post(server, "/shutdown"),
    "POST /drain": async (server) => {
      await post(server, "/drain");
      await eventually(async () => (await phase(server)) === "drained");
      assert.equal((await fetch(`${server.admin}/healthz`)).status, 503);
      await assert.rejects(server.connect());
      await post(server, "/shutdown");
    },
  };
  for (const [name, stop] of Object.entries(ways)) {
    it(`says goodbye and saves the last step on ${name}`, async (t) => {
      const server = await Server.start();
      t.after(() => server.kill());
      const ada = await server.join("Ada");
      const { x, y } = await ada.ok("step", { dir: "se" });
      await stop(server);
      assert.equal(await ada.closed, 1001);
      assert.equal(await server.exited, 0, server.log);

      const restarted = await Server.start(server.options);
      t.after(() => restarted.kill());
      const back = await restarted.connect();
      await back.resume(ada.token);
      await restarted.stop();
      assert.deepEqual([back.me.x, back.me.y], [x, y]);
    });
  }

  it("leaves a crash log with the signal, the version and a backtrace", async () => {
    const server = await Server.start({ release: true });
    server.process.kill("SIGSEGV");
    assert.equal(await server.exited, "SIGSEGV");
    const log = readFileSync(join(server.options.folder, "data", "crash.log"), "utf8");
    assert.match(log, /^felucca-server \d+\.\d+\.\d+ crashed with SIGSEGV/);
    assert.match(log, /\(main\+/);
    assert.match(server.log, /crash\.log/);
  });
});
