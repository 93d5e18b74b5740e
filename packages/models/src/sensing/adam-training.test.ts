import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { loadBackend, quietNativeLog } from "../backend.js";
import { fillLayer, layersOf } from "../network.js";
import { gradientsOf } from "./adam-training.js";

quietNativeLog();
const backend = await loadBackend();
const sum = (values) => values.reduce((total, value) => total + value, 0);

const losses = {
  "multi-label": (outputs, wanted) => sum(outputs.map((z, at) => Math.log1p(Math.exp(z)) - wanted[at] * z)),
  classes: (outputs, wanted) => Math.log(sum(outputs.map(Math.exp))) - sum(outputs.map((z, at) => wanted[at] * z)),
  values: (outputs, wanted) => sum(outputs.map((z, at) => (z - wanted[at]) ** 2 / 2)),
};

test.each(Object.keys(losses))("the gradient for %s is the slope of its loss in doubles", (task) => {
  const random = new Random(1);
  const layers = layersOf([3, 5, 4, 2]);
  const matrices = layers.map((layer) => fillLayer(layer, () => random.normal() / 2, 1));
  const inputs = Array.from({ length: 7 }, () => [random.normal(), random.normal(), random.normal(), 1]);
  const targets = inputs.map((_, row) => [row % 2, 1 - (row % 2)]);
  const doubles = matrices.map((matrix) => [...matrix]);
  const run = (row) =>
    layers.reduce(
      (units, { columns }, depth) =>
        Array.from({ length: columns }, (_, to) => {
          const total = sum(units.map((unit, from) => unit * doubles[depth][from * columns + to]));
          return depth < layers.length - 1 ? Math.max(total, 0) : total;
        }),
      row,
    );
  const batch = { inputs: Float32Array.from(inputs.flat()), targets: Float32Array.from(targets.flat()) };
  gradientsOf(backend, { layers, matrices }, batch, task).forEach((gradient, depth) =>
    matrices[depth].forEach((weight, at) => {
      const [above, below] = [1e-6, -1e-6, 0].map((nudge) => {
        doubles[depth][at] = weight + nudge;
        return sum(inputs.map((row, index) => losses[task](run(row), targets[index])));
      });
      expect(gradient[at]).toBeCloseTo((above - below) / 2e-6, 4);
    }),
  );
});
