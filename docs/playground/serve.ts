import { fileURLToPath } from 'node:url';
import { buildPlayground } from './build.js';
import { serveFolder } from './static-server.js';

// The browser keeps games by address, so the port stays the same from one run to the next.
const port = Number(process.env.PORT ?? 4173);
const folder = fileURLToPath(new URL('../../site/playground', import.meta.url));

await buildPlayground(folder);
try {
  const { url } = await serveFolder(folder, port);
  console.log(`The playground is at ${url}\nPress Ctrl+C to stop.`);
} catch (error) {
  console.error(`Cannot serve the playground. Set PORT to a free port.\n${(error as Error).message}`);
  process.exitCode = 1;
}
