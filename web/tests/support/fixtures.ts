// The zipped page, unpacked into a subfolder of a plain static host, and the desktop tool to compare it with.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { test as base, expect } from "@playwright/test";
import { unzipSync } from "fflate";

import { zip } from "../../build/files";
import { host } from "../../build/host";
import { PAGE, path } from "../../build/paths";
import { Player } from "./player";
import { spy } from "./report";

/** A folder to work in. */
export class Desk {
  constructor(readonly folder: string) {}

  put(name: string, contents: string | Uint8Array): string {
    const file = join(this.folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, contents);
    return file;
  }

  tool(...parts: string[]) {
    const program = path("target/host-build/host/boughfall-tool");
    const { stdout, stderr } = spawnSync(program, parts, { cwd: this.folder, encoding: "utf8" });
    return { printed: stdout.trim(), messages: stderr.trim() };
  }

  show(save: Uint8Array) {
    return JSON.parse(this.tool("save", "show", this.put("shown.sav", save)).printed);
  }
}

export const test = base.extend<
  { desk: Desk; visit: (hash?: string) => Promise<Player>; player: Player },
  { address: string }
>({
  address: [
    async ({ browserName }, use) => {
      const site = new Desk(mkdtempSync(join(tmpdir(), `boughfall-${browserName}-`)));
      for (const [name, bytes] of Object.entries(unzipSync(zip(PAGE))))
        site.put(`games/my orchard/${name}`, bytes);
      const server = await host(site.folder, 0);
      await use(`http://localhost:${server.address().port}/games/my%20orchard/`);
      server.close();
      rmSync(site.folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  desk: async ({ browserName }, use, { outputDir }) => {
    const folder = join(outputDir, browserName);
    mkdirSync(folder, { recursive: true });
    await use(new Desk(folder));
  },

  /** Opens a tab. A test fails on an uncaught error, and on asking for anything outside the page's folder. */
  visit: async ({ context, address }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "console",
      (message) => message.text().includes("Content Security") && faults.push(message.text()),
    );
    context.on("request", (request) => {
      if (!request.url().startsWith(address) && !request.url().startsWith("blob:"))
        faults.push(request.url());
    });
    await context.addInitScript(spy);
    await use(async (hash = "") => {
      const page = await context.newPage();
      await page.goto(address + hash, { waitUntil: "commit" });
      return new Player(page);
    });
    expect(faults).toEqual([]);
  },

  player: async ({ visit }, use) => {
    const player = await visit();
    await player.expectState("off");
    await use(player);
  },
});
