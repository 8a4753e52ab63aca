// ESLint rules for the narrow form of module that `src/site/bundle.rs` links. It reads lines, and does not parse.
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const IMPORT = /^import \{[\w\s,]+\} from "(\.\.?\/[\w./-]+\.js)";$/gm;
const EXPORT = /^export (function|async function|const|class) \w+[ (]/;

function isPlainImport(node, text) {
  const isRenamed = node.specifiers.some(({ imported, local }) => imported?.name !== local.name);
  return text.match(IMPORT)?.[0] === text && !isRenamed;
}

function isPlainExport(node, text) {
  const hasSeveralNames = node.declaration?.declarations?.length > 1;
  return EXPORT.test(text) && !hasSeveralNames;
}

const form = {
  meta: {
    messages: {
      import: 'Write `import { a, b } from "./file.js";` on lines of its own, with no renaming.',
      late: "Imports go at the top.",
      export: "Start a line with `export` and one function, async function, const or class.",
      stray: "The linker would take this line for an import or an export.",
    },
  },

  create: (context) => ({
    Program({ body }) {
      const { lines } = context.sourceCode;
      const starts = new Set();
      let isAtTop = true;

      for (const node of body) {
        const { start, end } = node.loc;
        const text = lines.slice(start.line - 1, end.line).join("\n");
        starts.add(start.line);

        if (node.type === "ImportDeclaration") {
          if (!isPlainImport(node, text)) context.report({ node, messageId: "import" });
          if (!isAtTop) context.report({ node, messageId: "late" });
          continue;
        }

        isAtTop = false;
        if (node.type.startsWith("Export") && !isPlainExport(node, text)) context.report({ node, messageId: "export" });
      }

      // Within a comment or a template string.
      lines.forEach((text, n) => {
        if (/^(import|export) /.test(text) && !starts.has(n + 1)) context.report({ loc: { line: n + 1, column: 0 }, messageId: "stray" });
      });
    },
  }),
};

function leadsTo(file, goal, seen = new Set()) {
  if (file === goal) return true;
  if (seen.has(file) || !existsSync(file)) return false;
  seen.add(file);

  const imports = [...readFileSync(file, "utf8").matchAll(IMPORT)];
  return imports.some(([, address]) => leadsTo(resolve(dirname(file), address), goal, seen));
}

const noCircles = {
  meta: { messages: { circle: "This import leads back here. Move what both files need to a third." } },

  create: (context) => ({
    ImportDeclaration(node) {
      const imported = resolve(dirname(context.filename), node.source.value);
      if (leadsTo(imported, context.filename)) context.report({ node, messageId: "circle" });
    },
  }),
};

export const linkable = { rules: { form, "no-circles": noCircles } };
