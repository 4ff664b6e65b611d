// Usage: node clients.mjs HOST:PORT CLIENTS WARM_MS MEASURED_MS
// Prints one line when all have joined, and later what was sent and heard in the measured time.
import { setTimeout as sleep } from "node:timers/promises";

import { Client } from "colyseus.js";

const STEP_MS = 250;
const STEPS_IN_A_LEG = 6;
const [count, warmMs, measuredMs] = process.argv.slice(3).map(Number);

let steps = 0;
let patches = 0;

async function pace(room, index) {
  let taken = index;
  room.onStateChange(() => patches++);
  await sleep((index * 97) % STEP_MS);
  setInterval(() => {
    room.send("step", Math.floor(taken++ / STEPS_IN_A_LEG) % 8);
    steps++;
  }, STEP_MS);
}

const client = new Client(`ws://${process.argv[2]}`);
for (let index = 0; index < count; index++) pace(await client.joinOrCreate("meadow"), index);

console.log(JSON.stringify({ joined: count }));
await sleep(warmMs);
steps = patches = 0;
await sleep(measuredMs);
console.log(JSON.stringify({ steps, patches }));
