import { expect, test } from "vitest";
import { dataFile, hasData } from "#testing";
import { csv, sandbox } from "./sandbox.js";

const pets = "p_cat,p_dog,p_owl,label\n0.7,0.2,0.1,cat\n0.1,0.3,0.6,owl\n0.2,0.3,0.5,owl\n";
const sets = "sets a.csv --probabilities p_* --label label";

test("gives the threshold, and each row's set and decision", () => {
  const box = sandbox({ "a.csv": `${pets}0.45,0.45,0.1,dog\n` });
  const result = box.json(`${sets} --alpha 0.2 --out b.csv`);
  expect(result).toMatchObject({ threshold: 0.55, rows: 4, classes: ["cat", "dog", "owl"], coverage: null });
  expect(result.guarantee).toMatchObject({ kind: "marginal", coverage: 0.8 });
  const lines = box.lines("b.csv");
  expect(lines[0]).toBe("p_cat,p_dog,p_owl,label,set,set_size,decision");
  expect(lines[1]).toBe("0.7,0.2,0.1,cat,cat,1,cat");
  expect(lines[4]).toBe("0.45,0.45,0.1,dog,cat|dog,2,abstain");
});

test("too few rows give the full set and the number needed", () => {
  const box = sandbox({ "a.csv": pets });
  expect(box.json(sets)).toMatchObject({
    threshold: "Infinity",
    coverage: 1,
    meanSize: 3,
    guarantee: { samplesNeeded: 9 },
  });
  expect(box.run(sets).stdout).toMatch(/needs 9, and there are 3/);
});

test("logits need their flag, in either form", () => {
  const box = sandbox({ "a.csv": "p_a,p_b,label\n2,-1,a\n3,3,b\n-1,4,b\n" });
  box.refuses(sets, /a\.csv, line 2, column "p_a" is 2, which is not a probability.*--logits/);
  expect(box.json(`${sets} --alpha 0.25 --logits`).threshold).toBe(0.5);
  expect(box.json("sets a.csv --logits p_* --label label --alpha 0.25").threshold).toBe(0.5);
  expect(box.json("sets a.csv --scores p_* --label label --alpha 0.25")).toMatchObject({ threshold: 4, score: "own" });
});

test("passes the score's settings on", () => {
  const box = sandbox({ "a.csv": pets });
  const threshold = (flags) => box.json(`${sets} --alpha 0.25 ${flags}`).threshold;
  expect(threshold("--score raps --penalty 0.5 --free-labels 0")).toBeCloseTo(1.2, 12);
  expect(threshold("--score aps --randomized --seed 1")).not.toBe(threshold("--score aps --randomized --seed 2"));
  box.json(`${sets} --alpha 0.75 --non-empty --out b.csv`);
  expect(box.lines("b.csv")[3]).toMatch(/owl,1,owl$/);
  box.refuses(`${sets} --free-labels 2`, /--free-labels applies only to the score raps/);
});

test("labels 1 to 10 find their columns, though the header is sorted as text", () => {
  const names = ["1", "10", "2", "3", "4", "5", "6", "7", "8", "9"];
  const table = (shift) =>
    csv(
      `${names.map((name) => `p_${name}`)},label`,
      20,
      (row) => `${names.map((name) => +(+name === (row % 10) + 1))},${(row % 10) + shift}`,
    );
  const box = sandbox({ "a.csv": table(1), "zero.csv": table(0) });
  expect(box.json(sets).threshold).toBe(0);
  expect(box.json(`sets a.csv --label label --probabilities ${names.map((name) => `p_${name}`)}`).threshold).toBe(0);
  const zero = sets.replace("a.csv", "zero.csv");
  box.refuses(zero, /line 2, column "label" is "0".*--classes 0\.\.9/);
  expect(box.json(`${zero} --classes 0..9`).threshold).toBe(0);
  box.refuses(`${zero} --classes a,b,c,d,e,f,g,h,i,j`, /List the columns by name/);
});

test("numbers that are names, not a count, leave the columns in the file's order", () => {
  const box = sandbox({ "a.csv": "p_64,p_4,label\n1,0,0\n0,1,1\n" });
  expect(box.json(`${sets} --alpha 0.4 --classes 0..1`).threshold).toBe(0);
});

test("labels are names in any case, or indices, and a doubtful count is said", () => {
  const table = (header, ...labels) => `${header},label\n1,0,0,${labels[0]}\n0,1,0,${labels[1]}\n`;
  const box = sandbox({
    "a.csv": table("P_CAT,P_COW,P_OWL", "cat", "cow"),
    "b.csv": table("cat,cow,owl", "0.0", "1.0"),
    "c.csv": table("p1,p2,p3", 1, 2),
    "d.csv": table("cat,cow,owl", 1, 3),
  });
  const all = (name) => `sets ${name} --probabilities * --label label --alpha 0.4`;
  for (const name of ["a.csv", "b.csv"]) {
    const { threshold, classes } = box.json(all(name));
    expect([threshold, ...classes.slice(0, 2)]).toEqual([0, "cat", "cow"]);
  }
  expect(box.run(all("c.csv")).stderr).toMatch(/label 1 is taken to mean the first column.*--classes 0\.\.2/);
  box.refuses(all("d.csv"), /line 3.*not an index from 0 to 2.*--classes 1\.\.3/);
});

test("--classes cannot swap the header's names, but can name the places of a list", () => {
  const box = sandbox({ "a.csv": pets, "b.csv": "p_1,p_2,label\n1,0,1\n", "c.jsonl": '{"p": [1, 0], "label": 1}' });
  box.refuses(`${sets} --classes dog,cat,owl`, /column "p_cat" as the class "dog", which the header puts in "p_dog"/);
  box.refuses(`${sets} --classes Dog,cat,bird`, /column "p_cat" as the class "Dog"/);
  box.refuses("sets b.csv --probabilities p_* --label label --classes 2,1", /column "p_1" as the class "2"/);
  expect(box.json(`${sets} --classes cat,dog,owl`).classes).toEqual(["cat", "dog", "owl"]);
  expect(box.json("sets c.jsonl --probabilities p --label label --classes 1,0 --alpha 0.5").threshold).toBe(0);
});

test("classes may end in .0", () => {
  const rows = "label\n1,0,0,1.4\n0,1,0,3.0\n0,0,1,5\n";
  const box = sandbox({ "a.csv": `p_1.4,p_3.0,p_5.0,${rows}`, "b.csv": `p_1.4,p_3.0,p_3,${rows}` });
  const expected = { threshold: 0, classes: ["1.4", "3.0", "5.0"] };
  expect(box.json(`${sets} --alpha 0.25`)).toMatchObject(expected);
  expect(box.json(`${sets} --alpha 0.25 --classes 1.4,3.0,5.0`)).toMatchObject(expected);
  box.refuses(sets.replace("a.csv", "b.csv"), /cannot tell the classes "3", "3.0" apart/);
});

test("the printed rule keeps a label that lies on the cut", () => {
  const box = sandbox({ "a.csv": csv("p_a,p_b,label", 9, () => `${2 / 3},${1 / 3},a`) });
  expect(box.run(sets).stdout).toMatch(/0.333334: .*at\s+least\s+0.666666\./);
  expect(box.run(`${sets} --score log-loss`).stdout).toMatch(/least\s+0.666666\./);
  box.refuses("sets a.csv --scores p_a,p_b --label P_A", /--label and --scores both read/);
});

test("a file sorted by label loses its guarantee with that reason, until the user vouches for it", () => {
  const box = sandbox({ "a.csv": csv("p_a,p_b,label", 200, (row) => (row < 100 ? "0.9,0.1,a" : "0.4,0.6,b")) });
  expect(box.json(sets).guarantee).toMatchObject({
    kind: "none",
    statement: expect.stringMatching(/sorted by label.*--independent/),
  });
  expect(box.json(`${sets} --independent`).guarantee.kind).toBe("marginal");
});

test("--test matches columns by name, and names its own lines", () => {
  const box = sandbox({
    "a.csv": pets,
    "t.csv": "label,p_owl,p_dog,p_cat\ncat,0,0,1\ndog,1,0,0\n",
    "bad.csv": "label,p_owl,p_dog,p_cat\ncat,0,0,7\n",
  });
  expect(box.json(`${sets} --alpha 0.25 --test t.csv`)).toMatchObject({ threshold: 0.5, coverage: 0.5, meanSize: 1 });
  box.refuses(`${sets} --test bad.csv`, /bad\.csv, line 2, column "p_cat" is 7/);
  box.refuses(`${sets} --test ./a.csv`, /given twice/);
});

test.each([
  ["0.5,0.5,0,fox", /line 5, column "label" is "fox", which is not one of the classes "cat", "dog", "owl"/],
  ["0.5,NaN,0,cat", /line 5, column "p_dog" is missing/],
  ["0.5,0.5,cat", /line 5 has 3 cells/],
  ["0.5,0.1,0,cat", /line 5: the row of --probabilities sums to 0.6/],
])("the row %s is refused, and no output is left", (row, message) => {
  sandbox({ "a.csv": pets + row }).refuses(`${sets} --out b.csv --save b.json --report b.html`, message);
});

test.skipIf(!hasData)("CIFAR-10 gives the known thresholds", () => {
  const [probabilities, labels] = ["pyx", "original_labels"].map((name) =>
    dataFile("cifar10_probs", `cifar10_test_set_${name}.npy`),
  );
  const run = (alpha) => sandbox().json(`sets --alpha ${alpha}`, "--probabilities", probabilities, "--label", labels);
  expect(run(0.1)).toMatchObject({ threshold: 0.2670034170150757, rows: 10_000, coverage: expect.closeTo(0.9, 2) });
  expect(run(0.01)).toMatchObject({ threshold: 0.9970550069119781, guarantee: { kind: "marginal" } });
});
