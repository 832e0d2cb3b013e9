import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools/", "dist/", "pkg/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["*.js", "scripts/**"], languageOptions: { globals: globals.node } },
  // Tests run under Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
