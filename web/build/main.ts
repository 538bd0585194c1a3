// The last step of scripts/web: builds target/web/, and then zips or serves it.

import { writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";

import { zip } from "./files";
import { host } from "./host";
import { buildPage } from "./page";
import { PAGE, path } from "./paths";

async function main(): Promise<void> {
  const { values } = parseArgs({
    // The browser keeps a save for each port, so it is the same every time.
    options: {
      serve: { type: "boolean" },
      port: { type: "string", default: "8000" },
      zip: { type: "boolean" },
    },
  });
  if (!/^\d+$/.test(values.port)) throw new Error(`--port takes a number, not ${values.port}`);
  await buildPage();
  if (values.zip) {
    const archive = `target/boughfall-${process.env.BOUGHFALL_VERSION ?? ""}-web.zip`;
    writeFileSync(path(archive), zip(PAGE));
    console.log(archive);
  } else if (!values.serve) {
    console.log("target/web/");
  }
  if (values.serve) {
    const { port } = (await host(PAGE, Number(values.port))).address() as AddressInfo;
    console.log(`Play at http://localhost:${port}/ and stop with Ctrl+C.`);
  }
}

try {
  await main();
} catch (thrown) {
  console.error(`web: ${thrown instanceof Error ? thrown.message : String(thrown)}`);
  console.error("usage: ./dev web [--serve [--port PORT]] [--zip]");
  process.exitCode = 1;
}
