import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Gives what a program prints, and throws with all of it if the program fails. */
export function run(folder, program, parameters, environment = {}) {
  // With this variable, a Node that runs tests would report to this one and always succeed.
  const env = { ...process.env, ...environment, NODE_TEST_CONTEXT: undefined };
  try {
    return execFileSync(program, parameters, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** A folder outside the checkout, which is removed after the tests. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "trax-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
