// Whatever one client does wrong, it is told, and a bystander notices nothing.
import assert from "node:assert/strict";
import { once } from "node:events";
import { after, afterEach, before, describe, it } from "node:test";

import { eventually } from "./support/client.mjs";
import { Server } from "./support/server.mjs";

const SIZE_LIMIT = 16 * 1024;

function pingOfSize(size) {
  const head = '{"t":"ping","seq":1,"padding":"';
  return `${head}${"x".repeat(size - head.length - 2)}"}`;
}

describe("bad input", () => {
  let server, bystander;
  before(async () => {
    server = await Server.start();
    bystander = await server.join("Bystander");
  });
  afterEach(() => bystander.ok("items"));
  after(() => server.stop());

  async function closeCodeAfter(misbehave) {
    const client = await server.connect();
    misbehave(client.socket);
    return client.closed;
  }

  it("gets an error with its seq, and the connection goes on", async () => {
    const client = await server.connect();
    const cases = [
      ["bad_message", 0, ""],
      ["bad_message", 0, "hello"],
      ["bad_message", 0, "[".repeat(SIZE_LIMIT)],
      ["bad_message", 1, '{"t":"ping","seq":1} trailing'],
      ["bad_message", 2, '{"t":"ping","seq":2,"t":"ping"}'],
      ["bad_message", 3, '{"t":"ping","seq":3,"deep":[[[[[[[[1]]]]]]]]}'],
      ["bad_message", 4, '{"t":"say","seq":4,"text":"\\ud83d"}'],
      ["unknown_command", 5, '{"t":"fly","seq":5}'],
      ["bad_field", 6, '{"t":"login","seq":6,"account":"ab","password":"short"}'],
      ["bad_seq", 0, '{"t":"ping"}'],
    ];
    for (const [code, seq, text] of cases)
      assert.equal((await client.sendText(text, seq)).code, code, text.slice(0, 60));

    assert.equal((await client.sendText('{"t":"ping","seq":50,"new":{}}', 50)).t, "ok");
    assert.equal((await client.sendText('{"t":"ping","seq":50}', 50)).code, "bad_seq");
  });

  it("is closed with 1009 one byte past 16 KiB, whole or in fragments", async () => {
    const client = await server.connect();
    assert.equal((await client.sendText(pingOfSize(SIZE_LIMIT), 1)).t, "ok");
    assert.equal(await closeCodeAfter((socket) => socket.send(pingOfSize(SIZE_LIMIT + 1))), 1009);
    assert.equal(await closeCodeAfter((socket) => socket.send(pingOfSize(8 << 20))), 1009);
    const inFragments = (socket) => {
      for (let i = 0; i < 17; i++) socket.send(" ".repeat(1024), { fin: false });
    };
    assert.equal(await closeCodeAfter(inFragments), 1009);
  });

  it("is closed with 1003 for binary, 1007 for bad UTF-8 and 1002 for a bad frame", async () => {
    const broken = Buffer.from([0x22, 0xc0, 0xaf, 0x22]);
    assert.equal(await closeCodeAfter((socket) => socket.send(Buffer.from("{}"))), 1003);
    assert.equal(await closeCodeAfter((socket) => socket.send(broken, { binary: false })), 1007);
    assert.equal(await closeCodeAfter((socket) => socket.send("{}", { mask: false })), 1002);
  });

  it("is refused past 50 commands a second, and closed with 1008 if it goes on", async () => {
    const client = await server.connect();
    for (let seq = 1; seq <= 5000; seq++) client.socket.send(JSON.stringify({ t: "ping", seq }));
    assert.equal(await client.closed, 1008);
    assert.ok(client.messages.slice(0, 50).every((reply) => reply.t === "ok"));
    assert.ok(client.messages.some((reply) => reply.code === "too_fast"));
  });

  it("leaves nothing behind when connections break at any stage", async () => {
    const baseline = await server.metric("connections");
    const script = [
      { t: "login", account: "Flaky", password: "long enough", create: true },
      { t: "enter", name: "Flaky", create: true },
      { t: "gm", line: "give gold 1" },
      { t: "step", dir: "n" },
    ];
    for (let last = 0; last < script.length; last++) {
      const client = await server.connect();
      for (const { t, ...fields } of script.slice(0, last)) await client.ok(t, fields);
      client.socket.send(JSON.stringify({ ...script[last], seq: last + 1 }), () =>
        client.socket.terminate(),
      );
      await client.closed;
    }
    await eventually(async () => (await server.metric("connections")) <= baseline);
  });

  it("drops a client that stops reading, and everyone else hears every word", async () => {
    const stalled = await server.join("Stalled");
    stalled.socket.pause();
    const letters = [..."abcde"];
    const names = letters.flatMap((first) => letters.map((second) => `Talker ${first}${second}`));
    const talkers = await Promise.all(names.map((name) => server.join(name)));

    // The longest that a line can be, so that the stalled client's queue fills sooner.
    const text = "😀".repeat(256);
    let said = 0;
    while ((await server.metric("slow_readers_total")) === 0) {
      const round = talkers.map((talker) => talker.send("say", { text }));
      said += (await Promise.all(round)).filter((reply) => reply.t === "ok").length;
      assert.ok(said < 20_000, "the stalled client was never dropped");
    }
    await eventually(() => bystander.events.filter((event) => event.text === text).length === said);
    assert.equal(await server.metric("slow_readers_total"), 1);

    stalled.socket.resume();
    await once(stalled.socket, "close");
  });
});
