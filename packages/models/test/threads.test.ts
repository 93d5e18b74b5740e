import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { mlpDemodulator } from "../src/index.js";
import { makePilots } from "./pilots.mjs";

test("two threads train at once and print nothing, while a thread that fits nothing loads no tfjs", async () => {
  const script = fileURLToPath(new URL("./two-threads.mjs", import.meta.url));
  const env = { ...process.env, TF_CPP_MIN_LOG_LEVEL: undefined };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [script], { env });

  const demodulator = mlpDemodulator();
  const pilots = makePilots();
  const model = await demodulator.fit(pilots, { seed: 1 });
  const reply = { backend: await demodulator.backend(), scores: [...model.scores(pilots.received).data] };
  expect(JSON.parse(stdout)).toEqual({ replies: [reply, reply], loaded: [] });
  expect(stderr).toBe("");
});
