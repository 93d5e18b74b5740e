import { certifyGraph } from "@cc/ltt";
import { expect, test } from "vitest";
import { upTo } from "#testing";
import { ALWAYS_ON, linkGraph } from "./graph.js";
import { planMethods } from "./methods.js";
import { costOf, joinTotals, Simulation } from "./simulation.js";

const grid = { sensing: [0, 1], wakeUp: [0.05, 0.15, 0.3, 0.6], decision: [0.5, 1, 2, 4] };
const graph = linkGraph({ ...grid, wakeUp: [...grid.wakeUp, ALWAYS_ON] });
const settings = { alpha: 0.2, delta: 0.05, sizeWeight: 10 };
const link = {
  name: "toy",
  drawFrame(random) {
    const strength = random.uniform();
    const scores = [0, 1, 2].map((label) => -(label ? 3 : 0.5) * Math.log(random.uniform()));
    const transmit = (sensing) => ({
      receive: (wakeUp) =>
        strength > wakeUp
          ? { energy: 50 - 7 * sensing, scores: scores.map((score) => score + 0.3 * sensing) }
          : { energy: 0, scores: null },
    });
    return { classes: 3, label: 0, transmit };
  },
};
const simulation = new Simulation(link, "link", { graph, onFrame() {} });
const totalsOf = (first, count) => simulation.run(count, (frame) => first + frame);
const framesOf = (first, count) => upTo(count).map((frame) => simulation.frame(first + frame - 1));
const methods = planMethods(graph, [{ name: "toy", totals: totalsOf(0, 200) }], settings);

function choose(name, first) {
  const halves = [totalsOf(first, 50), totalsOf(first + 50, 50)];
  const chosen = methods.find((method) => method.name === name).choose({ all: joinTotals(...halves), halves });
  return chosen === null ? null : graph.settingsOf(chosen);
}

test.each([
  ["twin-ordered", grid.wakeUp, (first) => ({ real: framesOf(first, 100), twin: framesOf(0, 200) })],
  ["always-on", [ALWAYS_ON], (first) => ({ real: framesOf(first, 100), twin: framesOf(0, 200) })],
  ["holm", grid.wakeUp, (first) => ({ real: framesOf(first, 100) })],
])("%s chooses from shared totals what certifyGraph chooses from the frames", (name, wakeUp, dataOf) => {
  const own = linkGraph({ ...grid, wakeUp });
  const measure = ({ decision }) => ({ loss: decision.miss, cost: costOf(decision, 10) });
  for (const first of [1000, 2000, 3000, 4000]) {
    const { chosen } = certifyGraph(own, dataOf(first), { alpha: 0.2, delta: 0.05, binary: true, measure });
    expect(choose(name, first)).toEqual(own.settingsOf(chosen));
  }
});

test("split tests on the half that did not set its order", () => {
  const good = totalsOf(1000, 100);
  const bad = { ...good, miss: good.miss.map(() => 20) };
  const split = (halves) => methods.find(({ name }) => name === "split").choose({ all: joinTotals(...halves), halves });
  expect(split([good, bad])).toBeNull();
  expect(split([good, good])).not.toBeNull();
});
