// Runs turbo with its telemetry off. A script cannot set a variable in a way that every shell reads.
process.env.TURBO_TELEMETRY_DISABLED = "1";
await import("turbo/bin/turbo");
