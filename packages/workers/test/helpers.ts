import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

/** `npm test` needs only Node, so tests of the queue are skipped without redis-server. Under CI they fail instead. */
export const skipRedis = !process.env.CI && spawnSync("redis-server", ["--version"]).status !== 0;

/** A folder that goes when the test ends. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "cc-workers-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const linesOf = (file): string[] =>
  existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];

/** Waits for something that must happen. The limit only ends a test that hangs. */
export const until = (holds): Promise<unknown> => vi.waitUntil(holds, { timeout: 120_000, interval: 20 });

/** A process that has ended can linger as a zombie where nothing reaps orphans. */
export const isRunning = (pid): boolean =>
  /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);

export async function kill(child, signal = "SIGKILL"): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

/** A process that goes when the test ends. */
export function start(program, args, options = {}): ChildProcess {
  const child = spawn(program, args, options);
  onTestFinished(() => kill(child));
  return child;
}

/** A Redis of the test's own, on a free loopback port. It keeps nothing, so a restart empties it. */
export async function startRedis(password?): Promise<{ queue: string; port: number; stop; restart }> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", scratch()];
  let server;
  async function restart(): Promise<void> {
    server = start("redis-server", password ? [...args, "--requirepass", password] : args);
    let log = "";
    await new Promise((resolve, reject) => {
      server.on("error", reject).on("exit", () => reject(new Error(log)));
      server.stdout.on("data", (text) => /ready to accept/i.test((log += text)) && resolve(null));
    });
  }
  await restart();
  const queue = `redis://${password ? `:${encodeURIComponent(password)}@` : ""}127.0.0.1:${port}`;
  return { queue, port, stop: () => kill(server), restart };
}
