import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { timedOut, type Lane, type Reply } from "./lane.js";
import type { Task } from "./task.js";

/**
 * Runs the command, which is $1, beside a guard that reads descriptor 3. We hold its other end and never write, so the
 * read ends only when we do, even by SIGKILL. The guard then kills the process group that was made for this task.
 */
const guarded = `(read _ <&3; kill -9 0) >/dev/null 2>&1 &
/bin/sh -c "$1" 3<&-
code=$?
{ kill $!; wait; } 2>/dev/null
exit $code`;

/** The shell's exit codes for a program that it cannot find or cannot start. */
const notRunnable = [126, 127];
const longestResult = 2 ** 24;
const longestMessage = 1000;

/** One child process at a time, a new one for each attempt. Whatever the process starts ends with it. */
export class CommandLane implements Lane {
  #stop: ((reply: Reply) => void) | undefined;
  #exited: Promise<unknown> | undefined;

  constructor(private readonly command: string) {}

  attempt({ input, seed }: Task, timeout: number | undefined): Promise<Reply> {
    const request = `${JSON.stringify({ ...(input as object), seed })}\n`;
    return new Promise((resolve, reject) => {
      const child = spawn("/bin/sh", ["-c", guarded, "sh", this.command], {
        detached: true,
        stdio: ["pipe", "pipe", "pipe", "pipe"],
      });
      child.on("error", reject);
      const { pid } = child;
      if (pid === undefined) return;

      const stop = (reply: Reply): void => {
        if (this.#stop !== stop) return;
        this.#stop = undefined;
        clearTimeout(timer);
        if (child.exitCode === null && child.signalCode === null) killGroup(pid);
        for (const stream of child.stdio) stream?.destroy();
        resolve(reply);
      };
      this.#stop = stop;
      this.#exited = new Promise((exited) => child.on("exit", () => exited(killGroup(pid))));
      const timer = timeout && setTimeout(() => stop(timedOut(timeout)), timeout * 1000);
      const printed = tailOf(child.stdout, longestResult);
      const logged = tailOf(child.stderr, longestMessage);
      child.on("close", (code, signal) => stop(readReply(code ?? String(signal), printed(), logged())));
      // A command need not read its input.
      child.stdin.on("error", () => {}).end(request);
    });
  }

  async close(): Promise<void> {
    this.#stop?.({ failure: "Its process was stopped" });
    await this.#exited;
  }
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, "SIGKILL");
  } catch {
    // Nothing was left of it.
  }
}

/** Keeps the end of a stream, so that a talkative program cannot fill the memory. */
function tailOf(stream: Readable, length: number): () => string {
  let text = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    text += chunk;
    if (text.length > 2 * length) text = text.slice(-length);
  });
  return () => text.slice(-length).trim();
}

function readReply(code: number | string, printed: string, logged: string): Reply {
  const said = logged || printed.slice(-longestMessage);
  if (notRunnable.includes(Number(code))) {
    return { refusal: { code: "invalid-option", problem: `The command cannot be started: ${said}` } };
  }
  if (code !== 0) return { failure: `It exited with code ${code}${said && `: ${said}`}` };
  // Simulators log to standard output too, so the result is all of it or else its last line.
  for (const text of [printed, printed.slice(printed.lastIndexOf("\n") + 1)]) {
    try {
      return { output: JSON.parse(text.replace(/"(?:[^"\\]|\\.)*"|-?\bInfinity\b|\bNaN\b/g, asStrictJson)) };
    } catch {
      continue;
    }
  }
  const shown = printed ? `Its last line is not JSON: ${printed.slice(-200)}` : "It printed no result";
  return { failure: logged ? `${shown}\n${logged}` : shown };
}

/** Python writes NaN and Infinity into JSON. The first is read as null, and the second as a number that overflows. */
function asStrictJson(token: string): string {
  if (token.startsWith('"')) return token;
  return token === "NaN" ? "null" : token.replace("Infinity", "1e999");
}
