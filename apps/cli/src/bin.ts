#!/usr/bin/env node
import { reportFailure } from "./failure.js";
import { createProgram } from "./program.js";

// A reader such as `head` may leave early. Files are written before anything is printed, so nothing is lost.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exit(stream === process.stdout ? reportFailure(error) : 1);
  });
}

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
