// Finds what Safari 15.0, on a school's older tablets, cannot do. It knows only the features that are listed here.
import { Linter } from "eslint";

const NEW_METHODS = [
  "at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with", "hasOwn", "groupBy", "fromAsync",
  "withResolvers", "union", "intersection", "difference", "showModal", "showPopover", "requestSubmit", "checkVisibility",
  "canParse", "randomUUID",
];

const NEW_SYNTAX = [
  `CallExpression > MemberExpression.callee[property.name=/^(${NEW_METHODS.join("|")})$/]`,
  "Identifier[name=/^(structuredClone|BroadcastChannel|requestIdleCallback|CompressionStream|inert)$/]",
  "CallExpression[callee.name='make'][arguments.0.value='dialog']",
  "Literal[value=/^(inert|popover)$|:has\\(|:focus-visible|\\(\\?<[=!]/]",
  "TemplateElement[value.raw=/:has\\(|:focus-visible|\\(\\?<[=!]/]",
  "Literal[regex.pattern=/\\(\\?<[=!]/]",
  "StaticBlock",
];

/** The lines of a script that use something newer. */
export function gapsInScript(source) {
  const config = { languageOptions: { ecmaVersion: 2022, sourceType: "script" }, rules: { "no-restricted-syntax": ["error", ...NEW_SYNTAX] } };
  const lines = source.split("\n");
  return new Linter().verify(source, config).map(({ line }) => lines[line - 1].trim());
}

const NEW_VALUES = /\d(cq[whib]|cqmin|cqmax|[dsl]v[whib]|r?lh)\b|\b(color-mix|light-dark|oklch|oklab|round)\(|\bsubgrid\b|^overflow[\w-]*: clip/;
const NEW_RULES = /^@(container|layer|scope)\b|^@media.*[<>]|:has\(|:modal|::backdrop|&/;
const PREFIXED = /^(user-select|appearance|backdrop-filter|mask[\w-]*)$/;

/** What stands within these is an extra, and Safari 15 passes over it. */
const GUARDS = /^@supports (?!not)|^@media \(forced-colors/;

/** An unknown selector voids its whole list, unless :is() forgives it. Alone it costs nothing: the browser has a focus ring. */
function losesOthersToFocusVisible(selectors) {
  const list = selectors.replace(/:(is|where)\([^()]*\)/g, "").split(",");
  const uses = list.filter((selector) => selector.includes(":focus-visible")).length;
  return uses > 0 && uses < list.length;
}

function lacksFallback(declaration, earlier) {
  const [property] = declaration.split(":");
  const isSetEarlier = (name) => earlier.some((other) => other.startsWith(`${name}:`) && !NEW_VALUES.test(other));
  if (PREFIXED.test(property)) return !isSetEarlier(`-webkit-${property}`);
  if (!NEW_VALUES.test(declaration)) return false;

  // With a variable, a value is only found to be wrong once it has displaced the earlier one.
  return property.startsWith("--") || declaration.includes("var(") || !isSetEarlier(property);
}

/** The rules and declarations of a style sheet that use something newer, with no guard or fallback. */
export function gapsInStyles(source) {
  const bare = source.replace(/\/\*[^]*?\*\/|"[^"\n]*"/g, "");
  const gaps = [];
  const blocks = [];

  for (const [, written, sign] of bare.matchAll(/([^{};]*)([{};])/g)) {
    const text = written.trim().replace(/\s+/g, " ");
    const block = blocks.at(-1);
    const isGuarded = blocks.some(({ opening }) => GUARDS.test(opening));

    if (sign === "{") {
      const isNested = block && !block.opening.startsWith("@");
      const isNew = isNested || NEW_RULES.test(text) || losesOthersToFocusVisible(text);
      if (isNew && !isGuarded && !text.startsWith("@supports")) gaps.push(text);
      blocks.push({ opening: text, declarations: [] });
    } else if (block) {
      if (!isGuarded && lacksFallback(text, block.declarations)) gaps.push(`${block.opening} { ${text} }`);
      block.declarations.push(text);
      if (sign === "}") blocks.pop();
    }
  }
  return gaps;
}
