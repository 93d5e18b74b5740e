import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { drawStreetScene, streetSize } from "./street-scene.js";

const { width, height } = streetSize;
const scenes = Array.from({ length: 100 }, (_, seed) => drawStreetScene(new Random(seed)));

test("a scene depends on its generator alone", () => {
  expect(drawStreetScene(new Random(7))).toEqual(scenes[7]);
  expect(scenes[8].mask).not.toEqual(scenes[7].mask);
});

test("each scene has colours from 0 to 1 and a user, who is larger when nearer", () => {
  const users = scenes.map(({ image, mask }) => {
    expect([image.length, mask.length]).toEqual([3 * width * height, width * height]);
    expect(image.every((level) => level >= 0 && level <= 1)).toBe(true);
    return { size: mask.filter(Boolean).length, ground: Math.floor(mask.lastIndexOf(1) / width) };
  });
  const sizesWhere = (holds) => users.filter(({ ground }) => holds(ground)).map(({ size }) => size);
  expect(Math.min(...sizesWhere(() => true))).toBeGreaterThan(0);
  expect(Math.min(...sizesWhere((ground) => ground >= 30))).toBeGreaterThan(
    Math.max(...sizesWhere((ground) => ground <= 20)),
  );
});
