import { badOption, checkFields, checkList, checkRows, ConformalError, toFloat64, toMatrix } from "@cc/core";
import type { MatrixLike, Vector } from "@cc/core";
import type { Total } from "@cc/evidence";
import type { Rule } from "../requirement.js";

/** A twin's values for the same candidates. Both are samples × candidates. */
export interface TwinValues {
  /** On the input of each real sample. */
  readonly paired: MatrixLike;
  /** On further inputs from the same distribution, at least as many. */
  readonly unpaired: MatrixLike;
}

/** What was observed for one requirement, in one of five forms. Each sample is one independent draw. */
export type Observations =
  /** Samples × candidates. `twin` asks for prediction-powered testing. */
  | { readonly losses: MatrixLike; readonly twin?: TwinValues }
  /** The same, for a requirement on a KPI. */
  | { readonly kpis: MatrixLike; readonly twin?: TwinValues }
  /** One list of losses or KPIs for each candidate, of any lengths. */
  | { readonly logs: readonly Vector[] }
  /** For a quantile, a sum counts the samples beyond the limit. Sum fractions with `sumOf`, which rounding cannot move. */
  | { readonly sums: ArrayLike<number | Total>; readonly counts: Vector | number }
  | { readonly means: Vector; readonly counts: Vector | number };

/** The observations for one requirement, or a list with those of each. */
export type TestData = Observations | readonly Observations[];

/** The samples of each candidate, whose values are checked as they are read. */
export interface Columns {
  readonly candidates: number;
  /** Present when all candidates share their rows. */
  readonly rows?: number;
  read(candidate: number): { readonly values: Float64Array; readonly losses: Float64Array };
}

/** Totals with one entry for each candidate, not yet checked. */
export interface Summaries {
  readonly candidates: number;
  readonly argument: string;
  readonly areMeans: boolean;
  readonly values: ArrayLike<number | Total>;
  readonly counts: Float64Array;
}

/** Observations whose shape is checked. */
export type Source =
  Summaries | (Columns & { readonly twin?: { readonly paired: Columns; readonly unpaired: Columns } });

const FORMS = { losses: "twin", kpis: "twin", logs: "logs", sums: "counts", means: "counts" } as const;

/** One source for each rule, all with the same candidates. `name` is where the data stands in the caller's argument. */
export function readSources(data: TestData, rules: readonly Rule[], name = ""): Source[] {
  const isList = Array.isArray(data);
  const list: readonly Observations[] = isList ? data : [data];
  if (list.length !== rules.length) {
    const problem = `has ${list.length} entries for ${rules.length} requirements. Pass a list with one for each, such as [{ losses }].`;
    throw new ConformalError("shape-mismatch", problem, { argument: name || "data" });
  }
  const places = list.map((_, index) => (isList ? `${name || "data"}[${index}].` : name && `${name}.`));
  const sources = list.map((observations, index) => readSource(observations, rules[index], places[index]));
  sources.forEach((source, index) => checkCandidates(source, sources[0].candidates, places[index].slice(0, -1)));
  return sources;
}

export function checkCandidates({ candidates }: { candidates: number }, expected: number, argument: string): void {
  if (candidates === expected && candidates > 0) return;
  const problem = `has ${candidates} candidates, but it needs ${expected || "at least one"}, each with a column or an entry.`;
  throw new ConformalError("shape-mismatch", problem, { argument: argument || "data" });
}

function readSource(data: Observations, rule: Rule, place: string): Source {
  checkFields(data, []);
  const given = Object.keys(data).filter((field) => Reflect.get(data, field) !== undefined);
  const form = given.find((field) => Object.hasOwn(FORMS, field)) as keyof typeof FORMS | undefined;
  if (!form)
    throw badOption(place.slice(0, -1) || "data", "must have losses, kpis, logs, or sums or means with counts.");
  const stray = given.find((field) => field !== form && field !== FORMS[form]);
  if (stray) throw badOption(place + stray, `is not data that goes with ${form}. Leave it out.`);
  const argument = place + form;
  const values = Reflect.get(data, form);

  if (form === "logs") {
    checkList(values, argument);
    return logColumns(values as Vector[], rule, argument);
  }
  if (form === "sums" || form === "means") {
    checkList(values, argument);
    const counts = readCounts(Reflect.get(data, "counts"), values.length, `${place}counts`);
    checkRows(`${place}counts`, counts.length, form, values.length);
    return { candidates: values.length, argument, areMeans: form === "means", values: values as Vector, counts };
  }
  // A 0/1 loss would keep most limits on a KPI, so mixing them up must not pass unseen.
  if ((form === "losses") !== (rule.reads === "loss")) {
    const remedy = form === "losses" ? "Pass kpis" : "Pass losses, or give atMost, atLeast, meanAtMost or meanAtLeast";
    throw badOption(argument, `is not what the requirement is about. ${remedy}.`);
  }
  const real = matrixColumns(values, rule, argument);
  const twin: TwinValues | undefined = Reflect.get(data, "twin");
  if (!twin) return real;
  if (twin.unpaired && [twin.paired, values].includes(twin.unpaired)) {
    const problem = "repeats other samples, which would void the guarantee. Run the twin on further inputs.";
    throw badOption(`${place}twin.unpaired`, problem);
  }
  const [paired, unpaired] = (["paired", "unpaired"] as const).map((part) => {
    const columns = matrixColumns(twin[part], rule, `${place}twin.${part}`);
    checkCandidates(columns, real.candidates, `${place}twin.${part}`);
    return columns;
  });
  checkRows(`${place}twin.paired`, paired.rows!, form, real.rows!);
  return { ...real, twin: { paired, unpaired } };
}

function readCounts(given: Vector | number, candidates: number, argument: string): Float64Array {
  const counts =
    typeof given === "number" ? new Float64Array(candidates).fill(given) : toFloat64(given, argument).slice();
  for (let index = 0; index < counts.length; index++) {
    if (Number.isSafeInteger(counts[index]) && counts[index] >= 0) continue;
    const problem = `is ${counts[index]}, but a number of samples must be a whole number, 0 or more.`;
    throw new ConformalError("invalid-value", problem, { argument, index });
  }
  return counts;
}

function matrixColumns(given: MatrixLike, rule: Rule, argument: string): Columns {
  const { data, rows, columns } = toMatrix(given, argument);
  function read(column: number): ReturnType<Columns["read"]> {
    const values = new Float64Array(rows);
    for (let row = 0; row < rows; row++) values[row] = data[row * columns + column];
    return { values, losses: lossesOf(values, rule, argument, column) };
  }
  return { candidates: columns, rows, read };
}

function logColumns(logs: readonly Vector[], rule: Rule, argument: string): Columns {
  function read(candidate: number): ReturnType<Columns["read"]> {
    const values = toFloat64(logs[candidate], `${argument}[${candidate}]`);
    return { values, losses: lossesOf(values, rule, `${argument}[${candidate}]`) };
  }
  return { candidates: logs.length, read };
}

function lossesOf(values: Float64Array, rule: Rule, argument: string, column?: number): Float64Array {
  const losses = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) {
    losses[index] = rule.lossOf(values[index]);
    if (Number.isNaN(losses[index])) throw rule.refuse(values[index], { argument, index, column });
  }
  return losses;
}
