import { once } from "node:events";
import { createServer, type Server } from "node:http";

import sirv from "sirv";

/** Plain static hosting on this machine alone, with none of the headers that the emulator needs. */
export async function host(folder: string, port: number): Promise<Server> {
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  return server;
}
