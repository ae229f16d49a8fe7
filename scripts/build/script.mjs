// The one server file. Google parses all of it again for every click and every formula, and text parses far quicker
// than code. So each piece is text until it is needed, and only the menu is code.
import { readFileSync } from 'node:fs';
import { bundle, inAscii } from './bundle.mjs';
import { checkServerScript } from './checks.mjs';
import { dexText } from './dex.mjs';
import { buildPieces, closureOf } from './pieces.mjs';
import { writeWhole } from './stamps.mjs';
import { stubsFor } from './stubs.mjs';

/** Files of src/addon whose exports Google calls. A call compiles only what its file needs. */
const MODULES = [
  'api',
  'menu/actions',
  'menu/sidebar',
  'menu/workbook',
  'edit-trigger',
  'cells/figures',
  'cells/attacks',
  'cells/care',
  'cells/recovery',
];
const SIDEBAR = 'page';

/** Handed in as arguments, since a sandbox can make each look-up of a global slow. */
const BUILT_INS = 'Array,Boolean,JSON,Map,Math,Number,Object,Set,String';

/** @type {(module: string) => string} */
const nameOf = (module) => module.replace('/', '-');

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
 * PTU Party ${version}, an unofficial fan tool. MIT licence. Includes Preact, Zod and data from @pkmn/dex, all MIT.
 * This file is built: to update, paste a newer one over all of it.
 *
 * Google works out permissions from the names that it sees, comments included. The script calls
 * SpreadsheetApp.getActiveSpreadsheet(), SpreadsheetApp.getUi().showSidebar(), HtmlService.createHtmlOutput(),
 * LockService.getDocumentLock(), PropertiesService.getDocumentProperties(), ScriptApp.requireAllScopes() and Utilities.
 *
 * @OnlyCurrentDoc
 */
`;

// A trailing underscore keeps a function private.
const LOADER = `var ptuStarted_ = {};
function ptuNeed_(name) {
  if (!ptuStarted_[name]) {
    var start = new Function('return function (ptuNeed_,${BUILT_INS}) {' + ptuTexts_[name]() + '}')();
    ptuStarted_[name] = start(ptuNeed_,${BUILT_INS}) || {};
  }
  return ptuStarted_[name];
}
`;

/**
 * The sidebar is put together when it is opened, from the same texts that the server runs.
 * @type {(names: string[], style: string) => string}
 */
const sidebarMaker = (names, style) => {
  const [head, tail] = readFileSync('sidebar/index.html', 'utf8')
    .replace('<style></style>', () => `<style>${style}</style>`)
    .split('</script>');
  const open = `${head}(function(pieces){var started={};(function need(name){return started[name]=started[name]||pieces[name](need)||{}})("${SIDEBAR}")})({`;
  return `function ptuSidebarPage_() {
  var pieces = ${JSON.stringify(names)}.map(function (name) {
    return '"' + name + '":function(ptuNeed_){' + ptuTexts_[name]() + '}';
  });
  return ${literal(open)} + pieces.join() + ${literal(`})</script>${tail}`)};
}
`;
};

/** @returns {Promise<void>} */
export async function buildScript() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.fromEntries(MODULES.map((module) => [nameOf(module), `src/addon/${module}.ts`]));
  const { pieces, style } = await buildPieces({ ...entries, [SIDEBAR]: 'sidebar/main.tsx' }, version);
  const [menu] = await bundle({
    entryPoints: ['src/addon/triggers.ts'],
    globalName: 'ptuMenu_',
    target: 'es2019',
    minify: true,
  });
  const code = [
    heading(version),
    ...stubsFor('src/addon/triggers.ts', 'ptuMenu_'),
    ...MODULES.flatMap((module) => stubsFor(`src/addon/${module}.ts`, `ptuNeed_('${nameOf(module)}')`)),
    LOADER,
    inAscii(menu?.text ?? '').replace('"use strict";', ''),
    `function ptuDexText_() {\nreturn ${inAscii(literal(await dexText()))};\n}\n`,
    sidebarMaker(closureOf(pieces, SIDEBAR), style),
    `var ptuTexts_ = {\n${pieces.map(({ name, body }) => `'${name}': function () { return ${literal(body)}; }`).join(',\n')}\n};\n`,
  ].join('\n');
  checkServerScript(code);
  writeWhole('build/script.map.json', JSON.stringify(pieces.map(({ origin }) => origin)));
  writeWhole('dist/Code.js', code);
  writeWhole('dist/appsscript.json', readFileSync('appsscript.json'));
}
