import { readFileSync } from 'node:fs';
import { bundle, inAscii } from './bundle.mjs';
import { checkInlineScript, shieldInlineScript } from './checks.mjs';

/**
 * The sidebar as one page.
 * @returns {Promise<string>}
 */
export async function sidebarPage() {
  const files = await bundle({
    entryPoints: ['sidebar/main.tsx'],
    outdir: 'sidebar',
    format: 'iife',
    target: 'es2020',
    minify: true,
    supported: { 'template-literal': false },
  });
  const [code = '', style = ''] = ['.js', '.css'].map((end) => files.find(({ path }) => path.endsWith(end))?.text);
  const script = shieldInlineScript(inAscii(code));
  checkInlineScript(script);
  return readFileSync('sidebar/index.html', 'utf8')
    .replace('<style></style>', () => `<style>${style}</style>`)
    .replace('<script></script>', () => `<script>${script}</script>`);
}
