// The crate as other programmers get it.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, emptyFolder, run } from "./support.js";

const folder = emptyFolder();
const cargo = (command, environment) => run(ROOT, "cargo", [...command.split(" "), "--locked"], environment);
const { packages, target_directory: target } = JSON.parse(cargo("metadata --no-deps --format-version 1"));
const [{ name, version, targets, features }] = packages;

test("the packaged crate compiles outside the checkout, and holds no tests, pictures or scripts", () => {
  cargo("package --allow-dirty --no-verify");
  run(folder, "tar", ["-xzmf", join(target, "package", `${name}-${version}.crate`), "--strip-components=1"]);
  const unwanted = readdirSync(folder).filter((file) => ["tests", "docs", "scripts"].includes(file));
  assert.deepEqual(unwanted, []);
  assert.ok(existsSync(join(folder, "LICENSE")));
  run(folder, "cargo", ["check", "--locked", "--bins", "--target-dir", target]);
});

test("an install gives only the programs that work natively", () => {
  const isInstalled = ({ kind, "required-features": needed = [] }) =>
    kind.includes("bin") && needed.every((feature) => features.default.includes(feature));
  assert.deepEqual(targets.filter(isInstalled).map((program) => program.name).sort(), ["lab", "trax"]);
});

test("the native library needs nothing of the browser's or the command line's", () => {
  const tree = cargo("tree --no-default-features --edges normal");
  assert.match(tree, /serde/);
  assert.doesNotMatch(tree, /wasm-bindgen|js-sys|web-sys|clap/);
  cargo("check --lib --no-default-features");
});

test("the library's documentation has no warnings", () => {
  cargo("doc --no-deps", { RUSTDOCFLAGS: "-D warnings" });
  assert.ok(existsSync(join(target, "doc/libtrax/rules/struct.Board.html")));
});
