// A Colyseus room as its documentation writes one: a schema of players, a message that moves one,
// and patches at the default 20 Hz. It has no map, pacing, replies or saving.
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const GROUP = Number(process.argv[2]);
const STEPS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

const Player = schema({ x: "uint16", y: "uint16", facing: "uint8" });
const State = schema({ players: { map: Player } });

class Meadow extends Room {
  maxClients = GROUP;
  state = new State();

  onCreate() {
    this.onMessage("step", (client, direction) => {
      const player = this.state.players.get(client.sessionId);
      player.x += STEPS[direction][0];
      player.y += STEPS[direction][1];
      player.facing = direction;
    });
  }

  onJoin(client) {
    this.state.players.set(client.sessionId, new Player({ x: 1000, y: 1000, facing: 0 }));
  }

  onLeave(client) {
    this.state.players.delete(client.sessionId);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("meadow", Meadow);
await server.listen(0, "127.0.0.1");
console.log(JSON.stringify({ listen: `127.0.0.1:${transport.server.address().port}` }));
