// felucca-tool art and the gallery, as an artist uses them.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import validator from "gltf-validator";

import { eventually } from "./support/client.mjs";
import { Desktop } from "./support/desktop.mjs";
import { artFolder, environmentIn, makeFolder, programPath, run } from "./support/programs.mjs";

const CONTENT = fileURLToPath(new URL("../../content", import.meta.url));

async function exported(only) {
  const [pack, out] = [makeFolder(), makeFolder()];
  cpSync(artFolder(), pack, { recursive: true });
  const result = await run("felucca-tool", ["art", "--out", pack, "--only", only, "--export", out]);
  assert.equal(result.status, 0, result.stderr);
  return out;
}

const pngSize = (path) => [16, 20].map((at) => readFileSync(path).readUInt32BE(at));

test("a sprite is exported lit, and as maps that its description fits", async () => {
  const group = join(await exported("lamp_post"), "village");
  assert.deepEqual(readdirSync(group).sort(), ["lamp_post.png", "maps"]);
  const { frames } = JSON.parse(readFileSync(join(group, "maps/lamp_post.json"), "utf8"));
  const size = [frames.at(-1).x + frames.at(-1).width, Math.max(...frames.map((frame) => frame.height))];
  for (const map of ["albedo", "normal", "height", "material", "emissive"])
    assert.deepEqual(pngSize(join(group, `maps/lamp_post.${map}.png`)), size, map);
});

test("every figure is exported as a GLB that Khronos's validator accepts", async () => {
  const folder = join(await exported("figures"), "figures");
  const names = readdirSync(folder).filter((name) => name.endsWith(".glb"));
  assert.ok(names.includes("grey_wolf.glb"));
  for (const name of names) {
    const report = await validator.validateBytes(readFileSync(join(folder, name)), { maxIssues: 20 });
    assert.deepEqual(report.issues.messages.filter((issue) => issue.severity < 2), [], name);
    assert.ok(report.info.hasSkins && report.info.animationCount >= 5, name);
  }
});

test("the gallery shows a saved script, and outlives a mistake in one", async (t) => {
  const content = makeFolder();
  for (const part of ["kit", "kit.lua", "palette.lua", "ground"])
    cpSync(join(CONTENT, "art", part), join(content, "art", part), { recursive: true });
  mkdirSync(join(content, "art/mine"));
  const save = (ramp) =>
    writeFileSync(
      join(content, "art/mine/block.lua"),
      `require("art.kit").sprite({ key = "block", build = function(m)
         m:paint({ ramp = "${ramp}" })
         m:box({ 0, 0, 0 }, { 1, 1, 1 })
       end })`,
    );
  save("red");
  const desktop = await Desktop.start();
  const flags = ["gallery", "--content", content, "--group", "mine", "--size", "160x120"];
  const env = { ...environmentIn(makeFolder()), ...desktop.variables };
  const gallery = spawn(programPath("felucca"), flags, { env });
  t.after(() => (gallery.kill("SIGKILL"), desktop.stop()));
  let log = "";
  gallery.stderr.on("data", (text) => (log += text));
  const logs = (pattern) => eventually(() => (assert.equal(gallery.exitCode, null, log), pattern.test(log)));

  await logs(/save an art script/);
  save("puce");
  await logs(/art\/mine\/block\.lua:2: .*puce/);
  assert.doesNotMatch(log, /as it was saved/);
  save("blue");
  await logs(/as it was saved/);
  const closed = once(gallery, "close");
  gallery.kill("SIGTERM");
  assert.deepEqual(await closed, [0, null], log);
});
