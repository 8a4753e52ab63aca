// Patterns count from the repository's root, where `npm run lint` starts ESLint.
import js from "@eslint/js";
import globals from "globals";
import { linkable } from "./support/linkable.js";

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
    languageOptions: { globals: globals.browser },
    plugins: { linkable },
    rules: {
      "linkable/form": "error",
      "linkable/no-circles": "error",
      // A published site must work from file://, where requests and modules are refused.
      "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket"],
      "no-restricted-syntax": [
        "error",
        "ImportExpression",
        "MetaProperty[meta.name='import']",
        ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
      ],
    },
  },
  {
    files: ["templates/site/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["templates/studio/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["templates/studio/loader.js"],
    // It has to be understood by the browsers that it turns away.
    languageOptions: { sourceType: "script", ecmaVersion: 2020 },
    rules: { "no-restricted-syntax": ["error", "ChainExpression", "LogicalExpression[operator='??']"] },
  },
  {
    files: ["templates/studio/maker/worker.js"],
    languageOptions: { globals: globals.worker },
  },
  {
    // Tests run in Node and hand functions to the page.
    files: ["tests/browser/**/*.{js,mjs}", "benches/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
