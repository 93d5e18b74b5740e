export type { Evaluator, Outcome } from "./evaluator.js";
export { openEvaluator } from "./open-evaluator.js";
export { threadsSchema, type EvaluatorOptions, type ServeOptions } from "./options.js";
export { queueAddress } from "./queue/address.js";
export { QueueError } from "./queue/queue-error.js";
export { serveQueue, type QueueServer } from "./queue/serve-queue.js";
export * from "./run-tasks.js";
export type { Code, CommandCode, Task, TaskCode, TaskFunction } from "./task.js";
