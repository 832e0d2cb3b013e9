// Prints a built site's sizes, and fails if one is past its budget.
// Usage: node weigh.mjs SITE
import { budgets } from "./budget.mjs";

for (const { name, size, most } of budgets(process.argv[2])) {
  console.log(`${name}: ${(size / 1000).toFixed(1)} KB in gzip, of at most ${most / 1000} KB`);
  if (size <= most) continue;
  console.error(`error: that is ${size - most} bytes past the budget`);
  process.exitCode = 1;
}
