import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools/", "dist/", "pkg/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // It must run in browsers that are too old for the rest, and ES5 has no `catch` without a name.
  {
    files: ["www/boot.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { BOOT_MESSAGES: "readonly", Reflect: "readonly", Uint8Array: "readonly" },
    },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["npm/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["*.js", "scripts/**", "examples/**"], languageOptions: { globals: globals.node } },
  // Tests run under Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
