// Google sees only top-level functions, and esbuild drops their doc comments. So each gets a stub outside the bundle.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/**
 * One stub for each function that a module exports.
 * @param {string} path
 * @param {string} loader An expression that gives the module's exports.
 * @returns {string[]}
 */
export function stubsFor(path, loader) {
  const source = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  return source.statements.filter(ts.isFunctionDeclaration).flatMap((declaration) => {
    if (!(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export)) return [];
    const name = declaration.name?.text;
    const doc = ts.getJSDocCommentsAndTags(declaration).at(-1)?.getText();
    if (!doc) throw new Error(`${name} in ${path} needs a doc comment: Google shows it as help.`);
    const parameters = declaration.parameters.map((parameter) => parameter.name.getText()).join(', ');
    return `${doc}\nfunction ${name}(${parameters}) {\n  return ${loader}.${name}(${parameters});\n}\n`;
  });
}
