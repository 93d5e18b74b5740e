import { expect, test } from "vitest";
import * as z from "zod";
import { defineStudy } from "./study.js";

const study = defineStudy({
  name: "echo",
  summary: "Returns its settings",
  settings: z.strictObject({ trials: z.int().positive().default(3) }),
  async run(settings, { progress }) {
    progress(1, settings.trials);
    return { settings };
  },
});

test("a study fills in its defaults and needs no context", async () => {
  expect(await study.run()).toEqual({ settings: { trials: 3 } });
});

test("a study passes on its progress", async () => {
  const seen = [];
  await study.run({ trials: 5 }, { progress: (...step) => seen.push(step) });
  expect(seen).toEqual([[1, 5]]);
});

test("a wrong or unknown setting is refused by name", async () => {
  await expect(study.run({ trials: 0 })).rejects.toMatchObject({ code: "invalid-option", argument: "trials" });
  await expect(study.run({ trails: 1 })).rejects.toMatchObject({ code: "invalid-option", argument: "trails" });
});
