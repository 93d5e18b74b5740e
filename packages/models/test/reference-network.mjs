import { Random, rowOf } from "@cc/core";

// One network at a time, one row at a time, in doubles. A layer is a list of rows: one for each input, then the biases.

function activate(layers, input) {
  const activations = [[...input]];
  layers.forEach((layer, depth) => {
    const sums = layer
      .at(-1)
      .map((bias, to) => activations[depth].reduce((sum, x, from) => sum + x * layer[from][to], bias));
    activations.push(depth < layers.length - 1 ? sums.map((sum) => Math.max(sum, 0)) : sums);
  });
  return activations;
}

function softmax(logits) {
  const total = logits.reduce((sum, logit) => sum + Math.exp(logit), 0);
  return logits.map((logit) => Math.exp(logit) / total);
}

export function meanLoss(layers, { received, labels }) {
  const losses = Array.from(
    labels,
    (label, row) => -Math.log(softmax(activate(layers, rowOf(received, row)).at(-1))[label]),
  );
  return losses.reduce((sum, loss) => sum + loss) / labels.length;
}

export function meanGradient(layers, { received, labels }) {
  const gradient = layers.map((layer) => layer.map((row) => row.map(() => 0)));
  labels.forEach((label, row) => {
    const activations = activate(layers, rowOf(received, row));
    let error = softmax(activations.at(-1)).map((p, at) => (p - Number(at === label)) / labels.length);
    for (let depth = layers.length - 1; depth >= 0; depth--) {
      [...activations[depth], 1].forEach((x, from) => error.forEach((e, to) => (gradient[depth][from][to] += x * e)));
      error = activations[depth].map((x, from) =>
        x > 0 ? error.reduce((sum, e, to) => sum + e * layers[depth][from][to], 0) : 0,
      );
    }
  });
  return gradient;
}

export const initialLayers = (widths, random) =>
  widths
    .slice(1)
    .map((outputs, depth) =>
      Array.from({ length: widths[depth] + 1 }, () =>
        Array.from({ length: outputs }, () => (2 * random.uniform() - 1) / Math.sqrt(widths[depth])),
      ),
    );

/** The paper's two learners, with their constants written out. Returns the flat probabilities of `received`. */
export function referenceProbabilities(name, pilots, received, seed) {
  const random = new Random(seed);
  const n = pilots.labels.length;
  const iterates = [initialLayers([2, 10, 30, 30, pilots.constellation.rows], random)];
  const update =
    name === "mlp"
      ? (w, g) => w - 0.2 * g
      : (w, g) => w - 0.2 * (g + (0.05 * w) / n) + Math.sqrt(0.4 / (20 * n)) * random.normal();
  for (let step = 0; step < 120; step++) {
    const gradient = meanGradient(iterates[step], pilots);
    iterates.push(
      iterates[step].map((layer, depth) =>
        layer.map((row, from) => row.map((w, to) => update(w, gradient[depth][from][to]))),
      ),
    );
  }
  const kept = name === "mlp" ? [iterates[120]] : iterates.slice(100, 120);
  return Array.from({ length: received.rows }, (_, row) => {
    const members = kept.map((layers) => softmax(activate(layers, rowOf(received, row)).at(-1)));
    return members[0].map((_, label) => members.reduce((sum, member) => sum + member[label], 0) / kept.length);
  }).flat();
}
