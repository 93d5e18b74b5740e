import { ConformalError } from "@cc/core";

export function invalid(argument: string, problem: string): ConformalError {
  return new ConformalError("invalid-option", problem, { argument });
}

export function sharedSamples(): ConformalError {
  return invalid("twin", "shares samples with real, which would void the guarantee. Learn the order from others.");
}
