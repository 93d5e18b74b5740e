import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./workspace.mjs";

const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith(".md"))
  .map((page) => ({ page, text: readFileSync(join(root, page), "utf8") }));

/** A block of JavaScript that prints is a whole program. The comment after each `console.log` is what it prints. */
const examples = pages.flatMap(({ page, text }) =>
  [...text.matchAll(/^```js\n(.*?)^```/gms)]
    .filter(([, code]) => code.includes("console.log"))
    .map(([, code], index) => ({ page, number: index + 1, code })),
);

test.each(examples)("example $number of $page prints what it says", ({ code }) => {
  // The benchmarks depend on every library, so the built packages resolve from there.
  const options = { cwd: join(root, "tooling/bench"), input: code, encoding: "utf8" };
  const printed = execFileSync(process.execPath, ["--input-type=module"], options).trimEnd().split("\n");
  expect(printed).toEqual([...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line));
});

test.each(pages)("the links of $page lead somewhere", ({ page, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});
