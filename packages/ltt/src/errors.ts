import { badOption, ConformalError } from "@cc/core";

export function sharedSamples(): ConformalError {
  return badOption("twin", "shares samples with real, which would void the guarantee. Learn the order from others.");
}
