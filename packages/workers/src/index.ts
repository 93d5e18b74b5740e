export * from "./run-tasks.js";
export type { Task, TaskCode, TaskFunction } from "./task.js";
