// felucca-tool audit, account, backup and restore, against a real shard's store.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";

import { PASSWORD } from "./support/client.mjs";
import { makeFolder, programPath } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";

function tool(args, { input = "", password, store } = {}) {
  const env = { ...process.env, FELUCCA_PASSWORD: password, FELUCCA_STORE: store };
  return spawnSync(programPath("felucca-tool"), args, { input, env, encoding: "utf8" });
}

describe("felucca-tool account, beside a running shard", () => {
  let server;
  const account = (args, options) => tool(["account", ...args, "--store", server.store], options);
  const logIn = async (name, password) =>
    (await (await server.connect()).send("login", { account: name, password })).code ?? "ok";

  before(async () => (server = await Server.start({ dev: false })));
  after(() => server.stop());

  it("promotes and demotes", async () => {
    await (await server.join("Ada")).refused("forbidden", "gm", { line: "give gold 1" });
    assert.equal(account(["promote", "ADA", "game_master"]).status, 0);
    await (await server.join("Ada")).gm("give gold 1");
    assert.deepEqual(JSON.parse(account(["list", "--json"]).stdout), {
      ok: true,
      accounts: [{ name: "Ada", role: "game_master", characters: ["Ada"] }],
    });
    assert.match(account(["promote", "ada", "player"]).stdout, /^Ada +player +Ada\n$/);
    await (await server.join("Ada")).refused("forbidden", "gm", { line: "give gold 1" });
  });

  it("sets a password from stdin, which ends the account's tokens", async () => {
    const { token } = await server.join("Bo");
    assert.equal(account(["reset", "Bo"], { input: "\uFEFFnew pass wörd\r\n" }).status, 0);
    assert.equal(await logIn("Bo", PASSWORD), "wrong_password");
    assert.equal(await logIn("Bo", "new pass wörd"), "ok");
    await (await server.connect()).refused("bad_token", "resume", { token });
  });

  it("creates an account with a password from the environment", async () => {
    assert.equal(account(["create", "Cy"], { password: PASSWORD }).status, 0);
    assert.equal(await logIn("cy", PASSWORD), "ok");
    assert.match(account(["create", "CY"], { password: PASSWORD }).stderr, /is taken/);
  });

  it("names what is wrong and changes nothing", () => {
    const listed = account(["list"]).stdout;
    for (const [args, options, status, cause] of [
      [["promote", "Nobody", "owner"], {}, 1, /no account named Nobody/],
      [["promote", "Ada", "king"], {}, 1, /A role is player/],
      [["promote", "Ada"], {}, 2, /needs a role/],
      [["create", "Di"], {}, 1, /no password/],
      [["create", "Di"], { input: "short\n" }, 1, /8 to 256 bytes/],
      [["create", "Di"], { input: "long".repeat(500) }, 1, /8 to 256 bytes/],
      [["create", "D;i"], { password: PASSWORD }, 1, /name/],
      [["reset"], {}, 2, /needs an account's name/],
      [["banish", "Ada"], {}, 2, /no action 'banish'/],
    ]) {
      const result = account(args, options);
      assert.equal(result.status, status, args.join(" "));
      assert.match(result.stderr, cause);
    }
    assert.equal(account(["list"]).stdout, listed);
  });
});

describe("felucca-tool audit", () => {
  it("fails on books that do not balance, and on a store that is absent", async () => {
    const server = await Server.start();
    await (await server.join("Ada")).gm("give gold 23456");
    await server.stop();
    const sound = tool(["audit", "--store", server.store]);
    assert.equal(sound.status, 0);
    assert.match(sound.stdout, /^gold +23456 +0 +23456$/m);
    assert.equal(tool(["audit"], { store: server.store }).stdout, sound.stdout);
    assert.equal(tool(["audit"]).status, 2);

    // An item's row holds its key and then its amount, which here takes two bytes.
    const file = server.store.slice("sqlite:".length);
    const bytes = readFileSync(file);
    const row = bytes.indexOf(Buffer.from("gold\x5b\xa0", "latin1"));
    assert.ok(row > 0);
    bytes[row + 5]++;
    writeFileSync(file, bytes);
    const { status, stdout } = tool(["audit", "--store", server.store, "--json"]);
    assert.equal(status, 1);
    assert.equal(JSON.parse(stdout).ok, false);
    assert.deepEqual(JSON.parse(stdout).problems, [
      "gold: 23456 created and 0 destroyed, but 23457 exist",
    ]);

    const absent = join(makeFolder(), "absent.db");
    const missing = tool(["audit", "--store", `sqlite:${absent}`, "--json"]);
    assert.equal(missing.status, 1);
    assert.match(JSON.parse(missing.stdout).error, /no such file/);
    assert.ok(!existsSync(absent));
  });
});

describe("felucca-tool backup and restore", () => {
  it("carries a running shard into a new store, where its players go on", async () => {
    const server = await Server.start();
    const ada = await server.join("Ada");
    await ada.gm("give gold 777");
    const file = join(makeFolder(), "shard.backup");
    const backup = tool(["backup", "--store", server.store, "--out", file, "--json"]);
    assert.equal(JSON.parse(backup.stdout).characters, 1, backup.stderr);
    await ada.gm("give gold 1");
    await server.stop();

    const refused = tool(["restore", "--store", server.store, "--from", file]);
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, /it is not empty/);

    const folder = makeFolder();
    const store = `sqlite:${join(folder, "shard.db")}`;
    assert.match(tool(["restore", "--store", store, "--from", file]).stdout, /Characters: 1\./);
    const restored = await Server.start({ ...server.options, folder });
    const { items } = await (await restored.join("Ada")).send("items");
    assert.equal(items.find(({ key }) => key === "gold").amount, 777);
    await restored.stop();
  });
});
