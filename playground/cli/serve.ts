import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';

const FILES = new Map<string, [path: string, type: string]>([
  ['/', ['build/page/index.html', 'text/html']],
  ['/page.js', ['build/page/page.js', 'text/javascript']],
  ['/page.css', ['build/page/page.css', 'text/css']],
  ['/Code.js', ['dist/Code.js', 'text/plain']],
]);

/** Serves the playground's four files, to this computer only. Port 0 takes any that is free. */
export function serve(root: string, port: number): Promise<Server> {
  const server = createServer(async (request, response) => {
    const [path, type] = FILES.get(request.url?.split('?')[0] ?? '') ?? [];
    const body = path && (await readFile(join(root, path)).catch(() => undefined));
    if (!body) response.writeHead(404).end('Not found');
    else response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-cache' }).end(body);
  });
  return new Promise((resolve, reject) =>
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(server)),
  );
}
