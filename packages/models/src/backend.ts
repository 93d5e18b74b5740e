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

/** tfjs, ready to run, and the one operation whose fastest form differs between its backends. */
export interface Backend {
  readonly name: "native" | "wasm";
  readonly tf: Tf;
  /** The product of each model's two matrices. */
  matMul(a: Stack, b: Stack, options?: MatMulOptions): Stack;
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

async function loadNative(): Promise<Backend> {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  const optionalPackage = "@tensorflow/tfjs-node";
  await import(optionalPackage);
  const tf = await import("@tensorflow/tfjs-core");
  return {
    name: "native",
    tf,
    matMul(a, b, { transposeA, transposeB, relu } = {}) {
      const product = tf.matMul<Stack>(a, b, transposeA, transposeB);
      return relu ? tf.relu(product) : product;
    },
  };
}

async function loadWasm(): Promise<Backend> {
  const tf = await import("@tensorflow/tfjs-core");
  await import("@tensorflow/tfjs-backend-wasm");
  await tf.setBackend("wasm");
  return { name: "wasm", tf, matMul: wasmMatMul(tf) };
}
