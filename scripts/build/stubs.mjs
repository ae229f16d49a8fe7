// Google sees only top-level functions, and esbuild drops their doc comments. So each gets a stub outside the bundle.
import { readFileSync } from 'node:fs';
import { parse } from '@babel/parser';

/**
 * One stub for each function that a module exports.
 * @param {string} path
 * @param {string} loader An expression that gives the module's exports.
 * @returns {string[]}
 */
export function stubsFor(path, loader) {
  const { program } = parse(readFileSync(path, 'utf8'), { sourceType: 'module', plugins: ['typescript'] });
  return program.body.flatMap((statement) => {
    if (statement.type !== 'ExportNamedDeclaration' || statement.declaration?.type !== 'FunctionDeclaration') return [];
    const name = statement.declaration.id?.name;
    const comment = statement.leadingComments?.at(-1)?.value;
    if (!comment?.startsWith('*')) throw new Error(`${name} in ${path} needs a doc comment: Google shows it as help.`);
    const parameters = statement.declaration.params.map((parameter) => {
      if (parameter.type === 'Identifier') return parameter.name;
      throw new Error(`${name} in ${path} needs plain parameters: Google shows their names.`);
    });
    const list = parameters.join(', ');
    return `/*${comment}*/\nfunction ${name}(${list}) {\n  return ${loader}.${name}(${list});\n}\n`;
  });
}
