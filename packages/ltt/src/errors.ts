import { ConformalError } from "@cc/core";

export function invalid(argument: string, problem: string): ConformalError {
  return new ConformalError("invalid-option", problem, { argument });
}

export function sharedSamples(): ConformalError {
  return invalid("twin", "shares samples with real, which would void the guarantee. Learn the order from others.");
}

/** Rebuilds a saved state with the checks that fresh input gets, and reports what they find as damage. */
export function restoring<Result>(build: () => Result): Result {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof ConformalError)) throw error;
    throw new ConformalError("invalid-state", `The saved state is damaged: ${error.message}`);
  }
}
