// The real client reaches a shard through a proxy that ends TLS, as it would on a public shard.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { createServer } from "node:tls";

import { makeFolder, run } from "./support/programs.mjs";
import { Server } from "./support/server.mjs";

function makeCertificate() {
  const folder = makeFolder();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const args = [
    ...["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"],
    ...["-subj", "/CN=shard", "-addext", "subjectAltName=IP:127.0.0.1"],
    ...["-keyout", key, "-out", cert],
  ];
  execFileSync("openssl", args, { stdio: "pipe" });
  return { key, cert };
}

describe("wss", () => {
  let server, proxy, certificate;
  before(async () => {
    server = await Server.start({ art: true });
    certificate = makeCertificate();
    const identity = { key: readFileSync(certificate.key), cert: readFileSync(certificate.cert) };
    proxy = createServer(identity, (outside) => {
      const inside = connect(server.port, "127.0.0.1");
      outside.pipe(inside).pipe(outside);
      outside.on("error", () => inside.destroy());
      inside.on("error", () => outside.destroy());
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
  });
  after(() => {
    proxy.close();
    return server.stop();
  });

  function play(env) {
    const url = `wss://127.0.0.1:${proxy.address().port}/ws`;
    const args = ["--server", url, "--name", "Ada", "--headless", "--size", "640x400"];
    return run("felucca", [...args, "--seconds", "1"], { release: true, env });
  }

  it("carries the files and the play", async () => {
    const watcher = await server.join("Watcher");
    const result = await play({ SSL_CERT_FILE: certificate.cert });
    assert.equal(result.status, 0, result.stderr);
    assert.ok(watcher.messages.some((message) => message.entities?.some((e) => e.name === "Ada")));
  });

  it("is refused if nobody vouches for the certificate", async () => {
    const result = await play({});
    assert.equal(result.status, 1);
    assert.match(result.stderr, /certificate/);
  });
});
