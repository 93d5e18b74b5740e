// npm runs this when it installs a git URL or packs the root. pnpm runs it at every install of the workspace, where
// nothing needs the bundle.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  execSync("tsup --config tooling/umbrella.config.ts --silent", { stdio: "inherit" });
}
