import { complement, percent, type FalseDiscoveryGuarantee, type FamilyWiseGuarantee } from "@cc/core";
import type { Rule } from "./requirement.js";

/** What a choice among candidates promises. */
export type SelectionGuarantee = FamilyWiseGuarantee | FalseDiscoveryGuarantee;

interface Selection {
  readonly kind: SelectionGuarantee["kind"];
  readonly procedure: string;
  readonly rules: readonly Rule[];
  readonly delta: number;
  readonly candidates: number;
  readonly samples: number;
  readonly samplesNeeded?: number;
  readonly assumes: readonly string[];
}

export function selectionGuarantee({ rules, assumes, ...numbers }: Selection): SelectionGuarantee {
  const { kind, delta } = numbers;
  const requirements = Object.freeze(rules.map((rule) => rule.claim));
  const claim = requirements.join(", and ");
  const statement =
    kind === "family-wise"
      ? `With confidence ${percent(complement(delta))}, for every certified candidate ${claim}. Any choice among them is covered.`
      : `On average, at most a share ${delta} of the certified candidates breaks the requirement that ${claim}. ` +
        "False-discovery control does not protect the one candidate picked afterwards: the cheapest is often the false one.";
  const { alpha } = rules[0].requirement;
  return Object.freeze({
    ...numbers,
    statement,
    assumes: Object.freeze([...new Set([...assumes, ...rules.flatMap((rule) => rule.assumes)])]),
    requirements,
    ...(rules.length === 1 && alpha !== undefined && { alpha }),
  });
}
