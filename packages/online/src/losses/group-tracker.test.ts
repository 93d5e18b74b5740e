import { Random } from "@cc/core";
import { errorOf } from "#testing";
import { expect, test } from "vitest";
import { GroupTracker, RiskTracker } from "../index.js";

const options = { alpha: 0.1, step: 0.2, decay: 0.4, safeThreshold: 1 };

test("each group runs as a tracker of its own, whatever the others have open", () => {
  const [random, groups] = [new Random(1), new GroupTracker(options)];
  const alone = new Map([1, "1", "b"].map((group) => [group, new RiskTracker(options)]));
  for (let round = 0; round < 300; round++) {
    const asks = [...alone].map(([group, tracker]) => ({ ...groups.ask(group), tracker }));
    for (const { id, threshold, tracker } of asks) {
      expect(threshold).toBe(tracker.threshold);
      const loss = +(random.uniform() > threshold);
      groups.tell(id, loss);
      tracker.update(loss);
    }
  }
  expect(groups.groups).toEqual([1, "1", "b"]);
  for (const [group, tracker] of alone) expect(tracker).toMatchObject(groups.group(group));
});

test("a group whose target is out of reach is named, though the overall risk is low", () => {
  const groups = new GroupTracker(options);
  for (let round = 0; round < 3000; round++) groups.update(+(round % 50 === 0), round % 50 === 0 ? "tunnel" : "street");
  expect(groups.risk).toBe(0.02);
  expect([groups.unreachable, groups.group("street").unreachable]).toEqual([true, false]);
  expect(groups.guarantee.statement).toContain('group "tunnel" cannot be met');
});

test("a group past the limit is refused, and so is a threshold with no group", () => {
  const groups = new GroupTracker({ ...options, maxGroups: 1 });
  groups.ask("a");
  expect(errorOf(() => groups.ask("b")).code).toBe("limit-exceeded");
  expect(errorOf(() => groups.update(0, "b")).code).toBe("limit-exceeded");
  expect([groups.pending.length, groups.rounds]).toEqual([1, 0]);
  expect(errorOf(() => groups.threshold).argument).toBe("context");
});
