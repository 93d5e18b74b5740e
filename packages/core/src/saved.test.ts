import { expect, test } from "vitest";
import { errorOf } from "#testing";
import { ConformalError } from "./errors.js";
import { defineLoader, load, restoring, savedNumbersSchema, saveNumbers } from "./saved.js";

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

test("what a loader's checks refuse is damage, and a bug stays a bug", () => {
  const throwing = (error) => () =>
    restoring(() => {
      throw error;
    });
  expect(restoring(() => 7)).toBe(7);
  expect(errorOf(throwing(new ConformalError("invalid-option", "is odd.", { argument: "alpha" })))).toMatchObject({
    code: "invalid-state",
    message: expect.stringMatching(/damaged \(alpha is odd/),
  });
  expect(throwing(new TypeError("bug"))).toThrow(TypeError);
});
