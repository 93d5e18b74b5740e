import { expect, test } from "vitest";
import { errorOf } from "#testing";
import { defineLoader, load, savedNumbersSchema, saveNumbers } from "./saved.js";

const loaders = [defineLoader({ kind: "list", version: 1, schema: savedNumbersSchema, restore: (values) => values })];

test("infinities survive JSON", () => {
  const values = Float64Array.of(0.1, Infinity, -Infinity);
  const text = JSON.stringify({ kind: "list", version: 1, state: saveNumbers(values) });
  expect(text).toContain('[0.1,"Infinity","-Infinity"]');
  expect(load(text, loaders)).toEqual(values);
  expect(load(JSON.parse(text), loaders)).toEqual(values);
});

test.each([
  ["{", "damaged"],
  ["[]", "not a saved state"],
  [{ kind: "other", version: 1, state: [] }, '"other" is not one of: list'],
  [{ kind: "list", version: 2, state: [] }, "Upgrade"],
  [{ kind: "list", version: 1, state: [1, null] }, "1: expected a number"],
])("%j does not load", (json, message) => {
  expect(errorOf(() => load(json, loaders))).toMatchObject({
    code: "invalid-state",
    message: expect.stringContaining(message),
  });
});
