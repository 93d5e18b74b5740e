import { expect, test } from "vitest";
import { currentsOf, fire } from "./neurons.js";

test("a neuron sums its leaking input, fires at 1 and then loses 1", () => {
  const currents = Float32Array.of(0.5, 1, 0.5, 0, 0.5, 0, 0.5, 0);
  const spikes = new Float32Array(8);
  fire(currents, 2, spikes);
  expect([...spikes]).toEqual([0, 1, 0, 0, 1, 0, 0, 0]);
  [0.5, 1, 0.9, 0, 1.22, 0, 0.676, 0].forEach((potential, at) => expect(currents[at]).toBeCloseTo(potential, 6));
});

test("currents are the product with the matrix, plus its last row", () => {
  const matrix = Float32Array.of(1, 2, 3, 4, 10, 20);
  expect([...currentsOf(Float32Array.of(0, 0, 1, 0, 2, -1), matrix, 2)]).toEqual([10, 20, 11, 22, 9, 20]);
});
