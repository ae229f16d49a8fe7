// The one server file. Google parses all of it again for every click and every formula, and text parses far quicker
// than code. So only the menu and the plain cell functions are code, and the rest is text until it is needed.
import { readFileSync } from 'node:fs';
import { bundle, inAscii } from './bundle.mjs';
import { checkServerScript } from './checks.mjs';
import { sidebarPage } from './sidebar.mjs';
import { writeWhole } from './stamps.mjs';
import { stubsFor } from './stubs.mjs';

// Files of src/addon whose exports Google calls. Each starts only when called, so no cell function starts zod.
const LIGHT_MODULES = ['triggers', 'cells/care'];
const HEAVY_MODULES = ['api', 'menu/actions', 'menu/sidebar', 'menu/workbook', 'edit-trigger', 'cells/recovery'];

/** Handed in as arguments, since a sandbox can make each look-up of a global slow. */
const BUILT_INS = 'Array,Boolean,JSON,Map,Math,Number,Object,Set,String';

/**
 * An expression that gives a loader for each module.
 * The map of its source is written beside the build, for `ptu-party trace`.
 * @type {(name: string, modules: string[], version: string) => Promise<string>}
 */
const bundleModules = async (name, modules, version) => {
  const loaders = modules.map((own) => `'${own}': () => require('./${own}')`);
  const [map, file] = await bundle({
    outfile: `build/${name}.js`,
    sourcemap: 'external',
    sourcesContent: false,
    stdin: { contents: `export const load = { ${loaders.join(', ')} };`, resolveDir: 'src/addon' },
    format: 'iife',
    globalName: 'bundled',
    target: 'es2019',
    minify: true,
    define: { PTU_VERSION: JSON.stringify(version) },
  });
  const code = inAscii(file?.text ?? '');
  checkServerScript(code);
  writeWhole(`build/${name}.js.map`, map?.text ?? '');
  return `(function (${BUILT_INS}) {\n${code}return bundled.load;})(${BUILT_INS})`;
};

/**
 * An expression that gives this text, in lines that the script editor can show.
 * @type {(text: string) => string}
 */
const literal = (text) => {
  const lines = (text.match(/[\s\S]{1,4000}/gu) ?? []).map((line) =>
    line.replace(/['\\]/g, '\\$&').replace(/\n/g, '\\n'),
  );
  return `[\n'${lines.join("',\n'")}'\n].join('')`;
};

/** @type {(version: string) => string} */
const heading = (version) => `/**
 * PTU Party ${version}, an unofficial fan tool. MIT licence. Includes Preact and Zod, both MIT.
 * This file is built: to update, paste a newer one over all of it.
 *
 * Google works out permissions from the names that it sees, comments included. The script calls
 * SpreadsheetApp.getActiveSpreadsheet(), SpreadsheetApp.getUi().showSidebar(), HtmlService.createHtmlOutput(),
 * LockService.getDocumentLock(), PropertiesService.getDocumentProperties(), ScriptApp.requireAllScopes() and Utilities.
 *
 * @OnlyCurrentDoc
 */
`;

/** @returns {Promise<void>} */
export async function buildScript() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const light = await bundleModules('light', LIGHT_MODULES, version);
  const heavy = await bundleModules('heavy', HEAVY_MODULES, version);
  /** @type {(modules: string[], loader: string) => string[]} */
  const stubs = (modules, loader) =>
    modules.flatMap((name) => stubsFor(`src/addon/${name}.ts`, `${loader}['${name}']()`));
  // A trailing underscore keeps a function private.
  const code = [
    heading(version),
    ...stubs(LIGHT_MODULES, 'ptuLight_'),
    ...stubs(HEAVY_MODULES, 'ptuHeavy_()'),
    `var ptuLight_ = ${light};\n`,
    'var ptuLoaded_;\n',
    `function ptuHeavy_() {\nreturn ptuLoaded_ = ptuLoaded_ || new Function(${literal(`return ${heavy};`)})();\n}\n`,
    `function ptuSidebarPage_() {\nreturn ${literal(await sidebarPage())};\n}\n`,
  ].join('\n');
  checkServerScript(code);
  writeWhole('dist/Code.js', code);
  writeWhole('dist/appsscript.json', readFileSync('appsscript.json'));
}
