// Installs the product outside the checkout in both documented ways, and runs it there as a user would.
// The packages must be built. The git URL installs the last commit, not the working tree.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./workspace.mjs";

// What a parent npm or pnpm says about this repository must not reach the installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_prefix|user_agent))|CC_TFJS)/.test(name),
  ),
);

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function check(project, specs, prefix) {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(project, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", ...specs);
  const conformal = (line) => JSON.parse(run(project, "node_modules/.bin/conformal", ...line.split(" "), "--json"));

  // The true label's probabilities are 1/32 … 19/32, so the 18th smallest score is 1 − 2/32.
  const rows = Array.from({ length: 19 }, (_, row) => `${(row + 1) / 32},${1 - (row + 1) / 32},cat`);
  writeFileSync(join(project, "outputs.csv"), ["p_cat,p_dog,label", ...rows].join("\n"));
  assert.equal(conformal("sets outputs.csv --probabilities p_* --label label --independent").threshold, 30 / 32);

  const study = "demodulation few-shot --pilots 12 --trials 4 --models mlp,channel-fit --threads 2 --report study.html";
  const { results } = conformal(study);
  assert.deepEqual(new Set(results.map(({ model }) => model)), new Set(["mlp", "channel-fit"]));
  assert.ok(results.every(({ coverage, meanSize }) => coverage > 0.3 && meanSize <= 8));
  assert.match(readFileSync(join(project, "study.html"), "utf8"), /<svg/);

  const program = `import { calibrateIntervals } from "${prefix}conformal";
    console.log(calibrateIntervals({ predictions: [0], targets: [3] }, { alpha: 0.5 }).threshold);`;
  writeFileSync(join(project, "program.ts"), program);
  run(project, join(root, "node_modules/.bin/tsc"), "--strict", "--skipLibCheck", "--module", "nodenext", "program.ts");
  assert.equal(Number(run(project, process.execPath, "program.js")), 3);
}

const scratch = mkdtempSync(join(tmpdir(), "conformal-packaging-"));
try {
  const packed = join(scratch, "packed");
  run(root, "node_modules/.bin/pnpm", "--filter", "@cc/*", "pack", "--pack-destination", packed);
  const tarballs = readdirSync(packed).map((name) => join(packed, name));
  check(join(scratch, "from-tarballs"), tarballs, "@cc/");
  console.log(`The ${tarballs.length} tarballs install and run.`);

  const commit = run(root, "git", "rev-parse", "HEAD").trim();
  check(join(scratch, "from-git"), [`git+${pathToFileURL(root)}#${commit}`], "conformal-calibration/");
  console.log("The git URL installs and runs.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
