// Patterns count from the repository's root, where `npm run lint` starts ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["templates/features/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    // The site's scripts are joined and share their top-level names. ESLint sees one file at a time, so
    // unknown names are left to `npm run types`, which sees them all.
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      // A published site must work from file://, where requests and modules are refused.
      "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket"],
      "no-restricted-syntax": ["error", "ImportExpression"],
    },
  },
  {
    files: ["templates/site/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["templates/studio/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["templates/studio/loader.js"],
    // It has to be understood by the browsers that it turns away.
    languageOptions: { sourceType: "script", ecmaVersion: 2020 },
    rules: { "no-restricted-syntax": ["error", "ChainExpression", "LogicalExpression[operator='??']"] },
  },
  {
    files: ["templates/studio/worker.js"],
    languageOptions: { globals: globals.worker },
  },
  {
    // Tests run in Node and hand functions to the page.
    files: ["tests/browser/**/*.{js,mjs}", "benches/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
