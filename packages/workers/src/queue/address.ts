import { ConformalError } from "@cc/core";

/**
 * A queue's address without its user and password: the only form in which to print or save it. An address that is
 * not understood is refused without being shown.
 *
 * @example queueAddress("redis://:secret@10.0.0.5:6379/2") // "redis://10.0.0.5:6379/2"
 */
export function queueAddress(queue: string): string {
  const url = URL.canParse(queue) ? new URL(queue) : undefined;
  // A password with a bare /, ? or # would spill into the later parts.
  const plain =
    url && /^rediss?:$/.test(url.protocol) && url.hostname && /^(\/\d*)?$/.test(url.pathname + url.search + url.hash);
  if (plain && !/%(?![\da-f]{2})/i.test(queue)) return `${url.protocol}//${url.host}${url.pathname}`;
  const problem =
    "must have the form redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. " +
    "In a password, write / ? # % as %2F %3F %23 %25.";
  throw new ConformalError("invalid-option", problem, { argument: "queue" });
}
