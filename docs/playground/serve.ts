import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildPlayground } from './build.js';
import { serveFolder } from './static-server.js';

// The browser keeps games by address, so the port stays the same from one run to the next.
const port = Number(process.env.PORT ?? 4173);
const site = fileURLToPath(new URL('../../site', import.meta.url));
const home = join(site, 'index.html');

/** Where the playground's link to the docs leads until they are built. */
const NO_DOCS = `<!doctype html>
<html lang="en">
<title>starmoves</title>
<p>Run <code>npm run docs</code> to build the docs here, or <a href="playground/">open the playground</a>.</p>
</html>
`;

await buildPlayground(join(site, 'playground'));
if (!existsSync(home)) writeFileSync(home, NO_DOCS);
try {
  const { url } = await serveFolder(site, port);
  console.log(`The playground is at ${url}playground/\nPress Ctrl+C to stop.`);
} catch (error) {
  console.error(`Cannot serve the playground. Set PORT to a free port.\n${(error as Error).message}`);
  process.exitCode = 1;
}
