import progressBars from "cli-progress";

/** Does some work with a bar on standard error, which is drawn only if that is a terminal. */
export async function withProgressBar<Result>(
  label: string,
  work: (progress: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  // Line wrapping is left on, as Ctrl-C would not restore it.
  const format = `${label} {bar} {percentage}%  {duration_formatted}`;
  const bar = new progressBars.SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    progressBars.Presets.shades_classic,
  );
  let started = false;
  try {
    return await work((done, total) => {
      if (started) bar.update(done);
      else bar.start(total, done);
      started = true;
    });
  } finally {
    bar.stop();
  }
}
