// Kills the real server with SIGKILL, again and again, while players pass gold around where four
// regions meet. FELUCCA_CRASH_SEED and FELUCCA_CRASH_ROUNDS make other and longer runs.
import assert from "node:assert/strict";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { run } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";

const SEED = Number(process.env.FELUCCA_CRASH_SEED ?? 1);
const ROUNDS = Number(process.env.FELUCCA_CRASH_ROUNDS ?? 10);
const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
const PURSE = 1000;
const CORNER = 128;
const REACH = 2;

/** A seeded generator of whole numbers from `min` to `max`. */
function diceFrom(seed) {
  let state = BigInt(seed);
  return (min, max) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return min + (Number(state >> 33n) % (max - min + 1));
  };
}

const sum = (things) => things.reduce((total, thing) => total + thing.amount, 0);

/**
 * A player who keeps books: `acknowledged` follows from the server's replies alone. One command at
 * a time is open, so after a crash there are just two states that the server may show.
 */
class Trader {
  acknowledged = { loose: 0, bagged: 0, hasBag: true };
  /** What `acknowledged` becomes if the open command took effect. */
  possible = null;

  constructor(name, roll) {
    this.name = name;
    this.roll = roll;
  }

  async outfit(server) {
    this.client = await server.join(this.name);
    await this.client.gm(`go ${CORNER} ${CORNER}`);
    await this.client.gm(`give gold ${PURSE}`);
    await this.client.gm("give bag 1");
    const items = await this.client.items();
    this.bag = items.find((item) => item.key === "bag").id;
    this.backpack = items.find((item) => item.in === "backpack").id;
    this.acknowledged.loose = await this.client.count("gold");
  }

  async comeBack(server) {
    const { token } = this.client;
    this.client = await server.connect();
    await (this.roll(0, 1) ? this.client.resume(token) : this.client.play(this.name));
  }

  /** Checks the server against the books. Resolves to whether an open command had taken effect. */
  async reconcile() {
    let items = await this.client.items();
    const hasBag = items.some((item) => item.id === this.bag);
    if (!hasBag) {
      const { x, y } = await this.client.sees({ id: this.bag });
      await this.client.gm(`go ${x} ${y}`);
      items = [...items, ...(await this.client.ok("open", { item: this.bag })).items];
    }
    const gold = (container) => sum(this.#goldIn(items, container));
    const found = { loose: gold(this.backpack), bagged: gold(this.bag), hasBag };

    const tookEffect = isDeepStrictEqual(found, this.possible);
    if (!tookEffect) assert.deepEqual(found, this.acknowledged, `${this.name}'s books are off`);
    this.acknowledged = found;
    this.possible = null;
    return tookEffect;
  }

  /** Trades until the connection breaks, calling `onMoved` the moment a move is acknowledged. */
  async trade(onMoved) {
    try {
      for (;;) await this.#makeOneMove(onMoved);
    } catch (error) {
      if (!error.message.startsWith("the connection closed")) throw error;
    }
  }

  async #makeOneMove(onMoved) {
    if (this.roll(0, 3) === 0) {
      const near = () => CORNER + this.roll(-3, 2);
      await this.client.gm(`go ${near()} ${near()}`);
    }
    const move = this.#pick(this.#possibleMoves(await this.client.items()));
    if (!move) return;
    this.possible = { ...this.acknowledged, ...move.after };
    const reply = await this.client.send(move.t, move.fields);
    if (reply.t === "ok") {
      this.acknowledged = this.possible;
      onMoved();
    } else {
      // Another player was quicker, or the tile is heaped full.
      assert.match(reply.code, /^(not_found|bad_amount|too_far|full)$/);
    }
    this.possible = null;
  }

  #possibleMoves(items) {
    const { loose, bagged, hasBag } = this.acknowledged;
    const moves = [];
    const addGoldMove = (t, stacks, into, after) => {
      const stack = this.#pick(stacks);
      if (!stack) return;
      const amount = this.roll(0, 2) ? this.roll(1, stack.amount) : stack.amount;
      moves.push({ t, fields: { item: stack.id, amount, into }, after: after(amount) });
    };
    const inPack = this.#goldIn(items, this.backpack);
    const inBag = this.#goldIn(items, this.bag);
    const piles = this.piles().filter((pile) => this.#canReach(pile));
    addGoldMove("drop", inPack, undefined, (n) => ({ loose: loose - n }));
    addGoldMove("drop", inBag, undefined, (n) => ({ bagged: bagged - n }));
    addGoldMove("take", piles, undefined, (n) => ({ loose: loose + n }));
    addGoldMove("move", inBag, this.backpack, (n) => ({ loose: loose + n, bagged: bagged - n }));
    if (hasBag) {
      addGoldMove("move", inPack, this.bag, (n) => ({ loose: loose - n, bagged: bagged + n }));
      addGoldMove("move", piles, this.bag, (n) => ({ bagged: bagged + n }));
    }
    if (hasBag || this.#canReach(this.client.entities.get(this.bag)))
      moves.push({
        t: hasBag ? "drop" : "take",
        fields: { item: this.bag },
        after: { hasBag: !hasBag },
      });
    return moves;
  }

  piles() {
    return [...this.client.entities.values()].filter((entity) => entity.key === "gold");
  }

  #goldIn(items, container) {
    return items.filter((item) => item.key === "gold" && item.in === container);
  }

  #canReach(thing) {
    const { me } = this.client;
    return thing && Math.max(Math.abs(thing.x - me.x), Math.abs(thing.y - me.y)) <= REACH;
  }

  #pick(choices) {
    return choices.length > 0 ? choices[this.roll(0, choices.length - 1)] : undefined;
  }
}

async function assertAuditBalances(server, gold) {
  const args = ["audit", "--store", server.store, "--json"];
  const { status, stdout, stderr } = await run("felucca-tool", args, { release: true });
  assert.equal(status, 0, stderr);
  const { ok, items } = JSON.parse(stdout);
  assert.deepEqual({ ok, gold: items.gold, bag: items.bag }, { ok: true, gold, bag: NAMES.length });
}

function goldAccountedFor(traders) {
  const held = traders.map(({ acknowledged }) => acknowledged.loose + acknowledged.bagged);
  return held.reduce((total, gold) => total + gold, sum(traders[0].piles()));
}

// Half the kills fall at once on an acknowledgement, when a commit that lagged behind its reply
// would be lost. The rest fall anywhere in the ticks that follow.
async function tradeUntilKilled(server, traders, roll) {
  const fatalMove = roll(1, 40);
  const delayMs = roll(0, 1) ? roll(1, 100) : 0;
  let moves = 0;
  const onMoved = () => {
    if (++moves !== fatalMove) return;
    if (delayMs === 0) server.kill();
    else sleep(delayMs).then(() => server.kill());
  };
  await Promise.all(traders.map((trader) => trader.trade(onMoved)));
  assert.equal(await server.exited, "SIGKILL", server.log);
  return moves;
}

it("keeps every acknowledged move through SIGKILL, and doubles nothing", async (t) => {
  const roll = diceFrom(SEED);
  const traders = NAMES.map((name) => new Trader(name, diceFrom(roll(1, 2 ** 30))));
  let server = await Server.start();
  t.after(() => server.kill());
  await Promise.all(traders.map((trader) => trader.outfit(server)));
  const gold = goldAccountedFor(traders);
  assert.ok(gold >= NAMES.length * PURSE);

  const seen = { acknowledged: 0, open: 0, openApplied: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const [moves] = await Promise.all([
      tradeUntilKilled(server, traders, roll),
      assertAuditBalances(server, gold), // beside the running shard
    ]);
    await assertAuditBalances(server, gold);
    seen.acknowledged += moves;
    seen.open += traders.filter((trader) => trader.possible).length;

    server = await Server.start(server.options);
    await Promise.all(traders.map((trader) => trader.comeBack(server)));
    const applied = await Promise.all(traders.map((trader) => trader.reconcile()));
    seen.openApplied += applied.filter(Boolean).length;
    assert.equal(goldAccountedFor(traders), gold, `seed ${SEED}, round ${round}`);
  }
  await server.stop();
  await assertAuditBalances(server, gold);
  t.diagnostic(
    `${ROUNDS} kills, ${seen.acknowledged} moves acknowledged, ` +
      `${seen.open} cut off, of which ${seen.openApplied} had been committed`,
  );
});
