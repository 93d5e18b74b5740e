import type { TaskFunction } from "@cc/workers";
import { compare, type Comparison } from "./compare.js";
import type { Settings } from "./settings.js";

const task: TaskFunction<string, Comparison, Settings> = (scenario, { shared }) => compare(scenario, shared);

export default task;
