// A bad network between a client and a server on loopback.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Numbers from 0 to 1 that follow from the seed alone (mulberry32). */
function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export class Proxy {
  #sockets = new Set();
  #refusing = false;
  #heldUntil = 0;

  /**
   * Each piece of data, each way, takes `delay` ms give or take `jitter`, and keeps its order.
   * @param {{ port: number, delay: number, jitter: number, seed: number }} options
   */
  static async start(options) {
    const proxy = new Proxy(options);
    await once(proxy.listener.listen(0, "127.0.0.1"), "listening");
    proxy.url = `ws://127.0.0.1:${proxy.listener.address().port}/ws`;
    return proxy;
  }

  constructor({ port, delay, jitter, seed }) {
    const random = seeded(seed);
    this.journey = () => delay + (2 * random() - 1) * jitter;
    this.listener = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
      if (this.#refusing) return near.resetAndDestroy();
      const far = connect({ port, host: "127.0.0.1", noDelay: true, allowHalfOpen: true });
      this.#carry(near, far);
      this.#carry(far, near);
    });
  }

  #carry(from, to) {
    const queue = [];
    const deliver = () => {
      const wait = Math.max(queue[0].due, this.#heldUntil) - performance.now();
      if (wait > 0) return setTimeout(deliver, wait).unref();
      const { action } = queue.shift();
      if (!to.destroyed && !to.lost) action();
      if (queue.length > 0) setImmediate(deliver);
    };
    const later = (action) => {
      if (queue.push({ action, due: performance.now() + this.journey() }) === 1) deliver();
    };
    this.#sockets.add(from);
    from.on("data", (data) => later(() => to.write(data)));
    from.on("end", () => later(() => to.end()));
    from.on("error", () => later(() => to.destroy()));
    from.on("close", () => this.#sockets.delete(from));
  }

  /** Nothing passes for `ms`, and then all of it does, as when a cable is put back. */
  stall(ms) {
    this.#heldUntil = performance.now() + ms;
  }

  /** Every connection is reset, and new ones are refused for `ms`. */
  reset(ms) {
    for (const socket of this.#sockets) socket.destroy();
    this.#refuse(ms);
  }

  /** Every connection falls silent for good with neither end told, as when an address changes. */
  lose(ms) {
    for (const socket of this.#sockets) socket.lost = true;
    this.#refuse(ms);
  }

  #refuse(ms) {
    this.#refusing = true;
    setTimeout(() => (this.#refusing = false), ms).unref();
  }

  stop() {
    this.listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}
