import type { EventEmitter } from "node:events";
import util from "node:util";
import type * as tfjs from "@tensorflow/tfjs-core";
import { ConformalError, parseOptions } from "@cc/core";
import * as z from "zod";
import { wasmMatMul } from "./wasm-mat-mul.js";

export type Tf = typeof tfjs;
/** The first axis counts models. */
export type Stack = tfjs.Tensor3D;

export interface MatMulOptions {
  readonly transposeA?: boolean;
  readonly transposeB?: boolean;
  readonly relu?: boolean;
}

/** tfjs, ready to run, and the two operations whose fastest form differs between its backends. */
export interface Backend {
  readonly name: "native" | "wasm";
  readonly tf: Tf;
  /** Runs `work` on this backend, and frees every tensor that it makes. */
  run(work: () => void): void;
  /** The product of each model's two matrices. */
  matMul(a: Stack, b: Stack, options?: MatMulOptions): Stack;
  /** 1 where a ReLU's output is positive, and 0 where it is 0. */
  reluSlope(outputs: Stack): Stack;
}

const choiceSchema = z.enum(["native", "wasm"], { error: 'must be "native" or "wasm", or be unset' }).optional();

let loading: Promise<Backend> | undefined;

/** Loads tfjs once in each thread: tfjs-node if it loads, else wasm. CC_TFJS_BACKEND forces either. */
export function loadBackend(): Promise<Backend> {
  return (loading ??= chooseBackend());
}

async function chooseBackend(): Promise<Backend> {
  const choice = parseOptions(choiceSchema, process.env.CC_TFJS_BACKEND || undefined, "CC_TFJS_BACKEND");
  if (choice === "wasm") return loadWasm();
  try {
    return await loadNative();
  } catch (error) {
    if (choice === undefined) return loadWasm();
    const [reason] = String((error as Error).message).split("\n");
    const problem = `is "native", but @tensorflow/tfjs-node does not load (${reason.trim()}). Build it, or use "wasm".`;
    throw new ConformalError("invalid-option", problem, { argument: "CC_TFJS_BACKEND" });
  }
}

/**
 * Keeps libtensorflow's start-up notes off standard error, unless the user has chosen a level. A worker thread has
 * only a copy of the environment, which native code cannot see, so this takes effect from the main thread alone.
 */
export function quietNativeLog(): void {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
}

async function loadNative(): Promise<Backend> {
  // tfjs-node calls these two, which Node has since dropped.
  const legacy = util as unknown as Record<string, unknown>;
  legacy.isNullOrUndefined ??= (value: unknown) => value === null || value === undefined;
  legacy.isArray ??= Array.isArray;
  // The name is a variable so that neither the type checker nor a bundler needs the package to be there.
  const optionalPackage = "@tensorflow/tfjs-node";
  await import(optionalPackage);
  const tf = await import("@tensorflow/tfjs-core");
  return {
    name: "native",
    tf,
    run: (work) => runOn(tf, "tensorflow", work),
    matMul(a, b, { transposeA, transposeB, relu } = {}) {
      const product = tf.matMul<Stack>(a, b, transposeA, transposeB);
      return relu ? tf.relu(product) : product;
    },
    reluSlope: tf.sign,
  };
}

async function loadWasm(): Promise<Backend> {
  const tf = await import("@tensorflow/tfjs-core");
  await import("@tensorflow/tfjs-backend-wasm");
  const host: EventEmitter = process;
  const events = ["uncaughtException", "unhandledRejection"];
  const hostListeners = events.flatMap((event) => host.listeners(event));
  if (!(await tf.setBackend("wasm"))) throw new Error("The tfjs wasm backend did not start. Reinstall @cc/models.");
  // The compiled module adds listeners that rethrow, which would defeat the program's own handling of errors.
  for (const event of events) {
    for (const listener of host.listeners(event)) {
      if (!hostListeners.includes(listener)) host.off(event, listener as () => void);
    }
  }
  return { name: "wasm", tf, run: (work) => runOn(tf, "wasm", work), matMul: wasmMatMul(tf), reluSlope: tf.step };
}

/** tfjs has one current backend for each thread, and the user's own models may have changed it. */
function runOn(tf: Tf, id: string, work: () => void): void {
  const current = tf.getBackend();
  // A switch to a backend that has already started takes effect at once.
  if (current !== id) void tf.setBackend(id);
  try {
    tf.tidy(work);
  } finally {
    if (current !== id) void tf.setBackend(current);
  }
}
