import { apsk8, qam } from "@cc/wireless";
import { expect, test } from "vitest";
import { scratchFiles } from "../../test/helpers.js";
import { methods } from "./settings.js";
import { runTrial } from "./trial.js";

const write = scratchFiles();
const shared = { constellation: apsk8(), simulator: "iq-imbalance", snrDb: 8 };
const run = (input, source = shared) =>
  runTrial(
    { pilots: 20, methods: methods.slice(0, 4), alpha: 0.1, folds: 4, testSymbols: 200, ...input },
    { seed: 1, shared: source },
  );
const moduleOf = (members) => write("mjs", `export default { name: "mine", ${members} };`);

test.each(["mlp", "bayesian", "channel-fit"])(
  "a method of %s gives the same figures alone as beside others",
  async (model) => {
    const together = await run({ model });
    for (const [place, method] of methods.slice(0, 4).entries()) {
      expect((await run({ model, methods: [method] })).outcomes).toEqual([together.outcomes[place]]);
    }
  },
);

test("drawing the regions changes no figure", async () => {
  const { regions, outcomes } = await run({ model: "channel-fit", methods, regions: true });
  expect(outcomes).toEqual((await run({ model: "channel-fit", methods })).outcomes);
  expect(regions.sizes.map(({ length }) => length)).toEqual(methods.map(() => regions.plane.side ** 2));
});

test.each([
  ["naive", "0123"],
  ["split", "01"],
  ["k-fold", "23 01"],
  ["leave-one-out", "123 023 013 012"],
])("%s trains in one batch, on the pilots %s", async (method, subsets) => {
  const model = moduleOf(
    `fit() {}, fitMany(pilots, { subsets }) { throw subsets.map((rows) => rows.join("")).join(" "); }`,
  );
  await expect(run({ model, methods: [method], pilots: 4, folds: 2 })).rejects.toThrow(new RegExp(`: ${subsets}$`));
});

test("a payload too large for one block is measured whole", async () => {
  const noiseless = { ...shared, constellation: qam(256), snrDb: 100 };
  const input = { model: "channel-fit", methods: ["leave-one-out"], pilots: 40, testSymbols: 700, alpha: 0.01 };
  expect((await run(input, noiseless)).outcomes).toMatchObject([{ coverage: 1, meanSize: 256 }]);
  const [{ coverage, meanSize }] = (await run({ ...input, alpha: 0.2 }, noiseless)).outcomes;
  expect(coverage).toBeGreaterThan(0.6);
  expect(meanSize).toBeCloseTo(coverage, 10);
});

test("a model that changes its input in place spoils nothing", async () => {
  const model = (spoil) =>
    moduleOf(`fit(pilots) {
      const centers = pilots.constellation.data.slice();
      return { probabilities(received) {
        const rows = Array.from({ length: received.rows }, (_, row) => {
          const weights = Array.from({ length: 8 }, (_, label) => Math.exp(received.data[2 * row] * centers[2 * label]));
          return weights.map((weight) => weight / weights.reduce((a, b) => a + b));
        });
        ${spoil}
        return rows;
      } };
    }`);
  const careless = await run({ model: model("received.data.fill(0);") });
  expect(careless).toEqual(await run({ model: model("") }));
});

const constant = (row) => `(received) => Array.from({ length: received.rows }, () => ${row})`;

test.each([
  [`fit() { throw new Error("no luck"); }`, /"mine" failed: no luck/],
  [`fit: () => ({})`, /fit must return an object with a function probabilities/],
  [`fit() {}, fitMany: () => []`, /fitMany must return one model for each/],
  [
    `fit: () => ({ probabilities: ${constant("[0.5, 0.5]")} })`,
    /probabilities\(\) has 200 rows of 2. Return 200 rows of 8/,
  ],
  [`fit: () => ({ probabilities: ${constant("Array(8).fill(0.5)")} })`, /sums to 4, not to 1/],
  [
    `fit: () => ({ probabilities: ${constant("Array(8).fill(1 / 8)")}, scores: ${constant("Array(8).fill(NaN)")} })`,
    /"mine" failed: scores .* is NaN/,
  ],
])("the model { %s } gets an error that says what to mend", async (members, message) => {
  await expect(run({ model: moduleOf(members) })).rejects.toMatchObject({
    name: "ConformalError",
    message: expect.stringMatching(message),
  });
});
