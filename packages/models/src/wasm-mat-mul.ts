import type { BackendWasm } from "@tensorflow/tfjs-backend-wasm";
import type { Backend, Stack, Tf } from "./backend.js";

const FLOAT_BYTES = 4;
const SWAP_LAST_AXES = [0, 2, 1];
const ACTIVATION = { linear: 0, relu: 1 };

/** The exports of the compiled module that the backend's types leave out. */
interface Compiled {
  readonly HEAPU8: Uint8Array;
  _malloc(bytes: number): number;
  __FusedMatMul(...numbers: number[]): void;
}

/**
 * A batched product for the wasm backend. Its own kernel reaches XNNPACK's SIMD code only for a single pair of
 * matrices, neither transposed, and is otherwise a scalar loop. So this calls the kernel once for each model, on views
 * into the stacks. The kernel's C signature is not a public interface, which is why tfjs is pinned to one version.
 */
export function wasmMatMul(tf: Tf): Backend["matMul"] {
  const backend = tf.findBackend("wasm") as BackendWasm;
  const wasm = backend.wasm as typeof backend.wasm & Compiled;
  const { registerTensor, disposeData } = wasm.tfjs;
  const [aView, bView, outView] = [0, 1, 2].map(() => backend["dataIdNextNumber"]++ as number);
  const aShape = wasm._malloc(6 * Int32Array.BYTES_PER_ELEMENT);
  const bShape = aShape + 3 * Int32Array.BYTES_PER_ELEMENT;

  return function matMul(left, right, { transposeA, transposeB, relu } = {}): Stack {
    // XNNPACK repacks the right-hand matrix, at the cost of some 40 rows of the product, so the narrower goes there.
    if (transposeA && !transposeB && left.shape[2] < right.shape[2]) {
      return tf.transpose(matMul(right, left, { transposeA, relu }), SWAP_LAST_AXES);
    }
    const a = transposeA ? tf.transpose(left, SWAP_LAST_AXES) : left;
    const b = transposeB ? tf.transpose(right, SWAP_LAST_AXES) : right;
    const [models, rows, inner] = a.shape;
    const columns = b.shape[2];
    const out = tf.engine().makeTensorFromTensorInfo(backend.makeOutput([models, rows, columns], "float32"), backend);
    const [aStart, bStart, outStart] = [a, b, out].map(({ dataId }) => backend.getMemoryOffset(dataId));
    new Int32Array(wasm.HEAPU8.buffer, aShape, 6).set([1, rows, inner, 1, inner, columns]);
    const activation = relu ? ACTIVATION.relu : ACTIVATION.linear;
    for (let model = 0; model < models; model++) {
      registerTensor(aView, rows * inner, aStart + model * rows * inner * FLOAT_BYTES);
      registerTensor(bView, inner * columns, bStart + model * inner * columns * FLOAT_BYTES);
      registerTensor(outView, rows * columns, outStart + model * rows * columns * FLOAT_BYTES);
      // The zeros say: no transposes, and then no bias and no parameters of the activation.
      wasm.__FusedMatMul(aView, aShape, 3, bView, bShape, 3, 0, 0, activation, 0, 0, 0, outView);
      // This frees no memory of the stacks. It forgets the views, and the packed copy of b that is cached by its id.
      disposeData(aView);
      disposeData(bView);
      disposeData(outView);
    }
    return out as Stack;
  };
}
