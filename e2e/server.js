import { spawn } from "node:child_process";
import { once } from "node:events";

export const CLI_PATH = "dist/cli/main.js";

/** Serves the built site with the CLI at `cliPath`, on an ephemeral port. */
export async function startServer(cliPath = CLI_PATH) {
  const server = spawn(process.execPath, [cliPath, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(server.stdout, "data");
  return { url: /http\S+/.exec(String(line))[0], stop: () => server.kill() };
}
