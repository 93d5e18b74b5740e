/** A setting such as alpha as a percentage, with all its digits. Cutting any from an upper limit would make it false. */
export function exactPercent(share: number): string {
  const [digits, power] = share.toExponential().split("e");
  return `${Number(`${digits}e${Number(power) + 2}`)}%`;
}
