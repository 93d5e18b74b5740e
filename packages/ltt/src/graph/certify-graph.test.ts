import { uniformAt } from "@cc/core";
import { expect, test } from "vitest";
import { errorOf, upTo } from "#testing";
import { AppGraph, certifyGraph } from "../index.js";

function link(runs = { sensor: 0, radio: 0, decoder: 0 }) {
  const counted = (name, run) => (setting, context) => (runs[name]++, run(setting, context));
  const passes = (missRate, { seed, sample }) => uniformAt(seed, 0) >= missRate * sample.harshness;
  return new AppGraph({
    sensor: { settings: [0, 0.04, 0.3], run: counted("sensor", passes) },
    radio: { settings: [0.01, 0.19], run: counted("radio", passes) },
    decoder: {
      after: ["sensor", "radio"],
      settings: [true, false],
      run: counted("decoder", (isOn, { inputs }) => isOn && inputs.sensor && inputs.radio),
    },
  });
}

const graph = link();
const samples = (count, harshness) => upTo(count).map(() => ({ harshness }));
function measure({ decoder }, _, candidate) {
  const { sensor, radio } = graph.settingsOf(candidate);
  return { loss: +!decoder, cost: 1 - sensor - radio };
}
const options = { alpha: 0.15, delta: 0.1, binary: true, measure };

test("each app runs once for each combination of the settings that reach it, with the outputs of a lone run", () => {
  const runs = { sensor: 0, radio: 0, decoder: 0 };
  const shared = link(runs).on({ harshness: 3 }, 7);
  for (let candidate = 0; candidate < 12; candidate++) {
    expect(shared(candidate)).toEqual(graph.on({ harshness: 3 }, 7)(candidate));
  }
  expect(runs).toEqual({ sensor: 3, radio: 2, decoder: 12 });
  expect(graph.settingsOf(6)).toEqual({ sensor: 0.04, radio: 0.19, decoder: true });
});

test("the cheapest setting that is good end to end is chosen, and only the twin's front meets real samples", () => {
  const real = samples(300, 1);
  const guided = certifyGraph(graph, { real, twin: samples(300, 0.8) }, options);
  expect(graph.settingsOf(guided.chosen)).toEqual({ sensor: 0.04, radio: 0.01, decoder: true });
  expect(guided.describe(1).requirements[0].samples).toBe(0);
  expect(certifyGraph(graph, { real }, options)).toMatchObject({ certified: [0, 4], chosen: 4 });
});

test("a twin that sees no danger certifies nothing bad", () => {
  expect(certifyGraph(graph, { real: samples(300, 1), twin: samples(50, 0) }, options).certified).toEqual([]);
});

test("a cycle, a grid too large and shared samples are refused", () => {
  const app = { settings: upTo(2000), run: () => 0 };
  expect(errorOf(() => new AppGraph({ a: { ...app, after: ["a"] } })).argument).toBe("a.after");
  expect(errorOf(() => new AppGraph({ a: app, b: app })).code).toBe("limit-exceeded");
  const real = samples(5, 1);
  expect(errorOf(() => certifyGraph(graph, { real, twin: real.slice(2) }, options)).argument).toBe("twin");
});
