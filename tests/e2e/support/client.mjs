// A small client of the public protocol, written from docs/protocol.md alone.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

export const PASSWORD = "correct horse";

// Long enough for a sanitised server on a busy machine. Nothing waits this long and passes.
const PATIENCE_MS = 60_000;
const COMMAND_SPACING_MS = 22; // stays under 50 a second
const POLL_MS = 20;

/** Resolves to the first truthy result of `check`, which may be async. */
export async function eventually(check, what = check.toString()) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export class Client extends EventEmitter {
  /** Every message and every event received, oldest first. */
  messages = [];
  events = [];
  /** The view, by id. */
  entities = new Map();
  seq = 0;
  #waiting = new Map();
  #nextSendAt = 0;

  /** `options` go to the `ws` library. */
  static async connect(url, options) {
    const client = new Client(new WebSocket(url, options));
    await once(client.socket, "open");
    return client;
  }

  constructor(socket) {
    super();
    this.socket = socket;
    socket.on("message", (text) => this.#receive(JSON.parse(text)));
    socket.on("error", () => {}); // a close always follows
    /** Resolves to the close code. */
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    this.closed.then((code) => {
      for (const { reject } of this.#waiting.values())
        reject(new Error(`the connection closed with ${code} before the reply`));
    });
  }

  /** The entity that this client plays. */
  get me() {
    return this.entities.get(this.you);
  }

  #receive(message) {
    this.messages.push(message);
    if (message.t === "snapshot") this.entities.clear();
    for (const fields of message.entities ?? []) {
      const known = fields.kind ? {} : this.entities.get(fields.id);
      assert.ok(known, `a change to an entity that is not in view: ${JSON.stringify(fields)}`);
      this.entities.set(fields.id, { ...known, ...fields });
    }
    for (const id of message.gone ?? []) this.entities.delete(id);
    this.events.push(...(message.events ?? []));
    this.#waiting.get(message.seq)?.resolve(message);
    this.#waiting.delete(message.seq);
    this.emit("message", message);
  }

  /** Sends any text at once, and resolves to the reply that carries `seq`. */
  sendText(text, seq) {
    if (this.socket.readyState !== WebSocket.OPEN)
      return Promise.reject(new Error("the connection closed before the command"));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`no reply to ${text}`)), PATIENCE_MS).unref();
      const answered = (reply) => {
        clearTimeout(timer);
        resolve(reply);
      };
      this.#waiting.set(seq, { resolve: answered, reject });
      this.socket.send(text);
    });
  }

  /** Sends a command at once, and resolves to its reply, `ok` or `error`. */
  sendNow(t, fields = {}) {
    const seq = ++this.seq;
    return this.sendText(JSON.stringify({ t, seq, ...fields }), seq);
  }

  /** As `sendNow`, but waits if it must to keep within the rate limit. */
  async send(t, fields) {
    const now = performance.now();
    const wait = this.#nextSendAt - now;
    this.#nextSendAt = Math.max(this.#nextSendAt, now) + COMMAND_SPACING_MS;
    if (wait > 0) await sleep(wait);
    return this.sendNow(t, fields);
  }

  /** Sends a command that must succeed. */
  async ok(t, fields) {
    const reply = await this.send(t, fields);
    assert.equal(reply.t, "ok", `${t} ${JSON.stringify(fields)}: ${JSON.stringify(reply)}`);
    return reply;
  }

  /** Sends a command that must be refused with `code`. */
  async refused(code, t, fields) {
    const reply = await this.send(t, fields);
    assert.equal(reply.code, code, `${t} ${JSON.stringify(fields)}: ${JSON.stringify(reply)}`);
    assert.ok(reply.message);
    return reply;
  }

  /** Logs in to the account `name` and enters as the character `name`, creating both if need be. */
  async play(name) {
    await this.ok("login", { account: name, password: PASSWORD, create: true });
    await this.#enter("enter", { name, create: true });
  }

  resume(token) {
    return this.#enter("resume", { token });
  }

  async #enter(t, fields) {
    ({ you: this.you, token: this.token } = await this.ok(t, fields));
    await eventually(() => this.me, "the first snapshot");
  }

  gm(line) {
    return this.ok("gm", { line });
  }

  async items() {
    return (await this.ok("items")).items;
  }

  /** How much of `key` the character holds. */
  async count(key) {
    const stacks = (await this.items()).filter((item) => item.key === key);
    return stacks.reduce((sum, item) => sum + item.amount, 0);
  }

  /** Resolves to an entity in view that has all of `fields`, once there is one. */
  sees(fields) {
    return eventually(() => findWith(this.entities.values(), fields), JSON.stringify(fields));
  }

  /** Resolves to an event, past or future, that has all of `fields`. */
  hears(fields) {
    return eventually(() => findWith(this.events, fields), JSON.stringify(fields));
  }

  close() {
    this.socket.close();
    return this.closed;
  }
}

function findWith(candidates, fields) {
  const wanted = Object.entries(fields);
  return [...candidates].find((each) => wanted.every(([key, value]) => each[key] === value));
}
