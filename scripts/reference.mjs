// node scripts/reference.mjs: writes docs/reference.md from the rows.
import { writeFileSync } from 'node:fs';
import { bundle } from './build/bundle.mjs';

const [file] = await bundle({ entryPoints: ['src/notation/reference.ts'], format: 'esm' });
const { referencePage } = await import(`data:text/javascript,${encodeURIComponent(file?.text ?? '')}`);
writeFileSync('docs/reference.md', referencePage());
