import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { upTo } from "#testing";
import { loadBackend, quietNativeLog } from "../backend.js";
import { contextWidth, stepInputs, stepWidth } from "./features.js";
import { initialWeights, mapWeights, MATRICES, RecurrentNetwork } from "./recurrent-network.js";

quietNativeLog();
const architecture = { context: 2, horizon: 3, hidden: 4, components: 2 };
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** −log-likelihood of one path, in doubles, straight from the network's equations. */
function slowLoss(weights, context, paths, row) {
  const times = (vector, name) => {
    const columns = weights[name].length / vector.length;
    return upTo(columns).map((to) => sum(vector.map((value, from) => value * weights[name][from * columns + to - 1])));
  };
  const relu = (vector) => vector.map((value) => Math.max(0, value));
  const width = stepWidth(architecture);
  let state = relu(times(context, "encode"));
  return sum(
    [0, 1, 2].map((step) => {
      const inputs = [...stepInputs(paths, step).subarray(row * width, (row + 1) * width)];
      const layer = (vector, name) => times(vector, name).map((value, at) => value + times(inputs, `${name}Input`)[at]);
      const [gate, offer] = [layer(state, "gate"), relu(layer(state, "offer"))];
      state = state.map((value, at) => value + (offer[at] - value) / (1 + Math.exp(-gate[at])));
      const outputs = layer(relu(layer(state, "head")), "output");
      const densities = [0, 1].map((at) => {
        const deviation = 0.002 + Math.exp(outputs[4 + at]);
        const z = (paths.data[row * 5 + step + 2] - outputs[2 + at]) / deviation;
        return Math.exp(outputs[at] - (z * z) / 2) / deviation;
      });
      return Math.log(Math.exp(outputs[0]) + Math.exp(outputs[1])) - Math.log(sum(densities));
    }),
  );
}

test("the gradient through time is the slope of the likelihood in doubles", async () => {
  const backend = await loadBackend();
  const random = new Random(2);
  const weights = initialWeights(architecture, random);
  const contexts = upTo(3).map(() => upTo(contextWidth(architecture)).map(() => Math.fround(random.normal())));
  const paths = { data: Float64Array.from(upTo(15), () => random.normal()), rows: 3, columns: 5 };
  let gradients;
  backend.run(() => {
    gradients = new RecurrentNetwork(backend, architecture, weights).gradients(
      Float32Array.from(contexts.flat()),
      paths,
    );
  });
  const doubles = mapWeights((name) => [...weights[name]]);
  for (const name of MATRICES) {
    expect(gradients[name].some((slope) => Math.abs(slope) > 0.01)).toBe(true);
    weights[name].forEach((weight, at) => {
      const [above, below] = [1e-6, -1e-6, 0].map((nudge) => {
        doubles[name][at] = weight + nudge;
        return sum(contexts.map((context, row) => slowLoss(doubles, context, paths, row)));
      });
      expect(gradients[name][at]).toBeCloseTo((above - below) / 2e-6, 3);
    });
  }
});
