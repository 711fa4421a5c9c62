import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Bytes } from '../../formats/bytes.ts';
import { companionOf, isSvg } from '../../formats/file-kinds.ts';
import { escapeMarkup } from '../../formats/markup.ts';
import { offersOf } from '../../formats/offers.ts';
import { findCandidates } from '../../formats/read.ts';
import { encodeSaved } from '../../formats/saved/codec.ts';
import { MazeError } from '../../maze/error.ts';
import { PAGE_LIMIT } from '../../maze/limits.ts';
import type { Arguments, Command } from '../command.ts';
import { readBytes, STANDARD_INPUT } from '../files.ts';
import { READ_OPTIONS, readOneInput } from '../input.ts';
import { listen, loadFolder, type Resource } from '../server.ts';

// The browser keeps autosaves by port, so the same one is tried first each time.
const USUAL_PORT = 4780;

export const serve: Command = {
  name: '',
  files: ['[FILE]'],
  summary: 'serve the page on localhost, with FILE loaded',
  options: { ...READ_OPTIONS, port: { value: 'N', help: `the port (default ${USUAL_PORT}, or any that is free)` } },
  examples: ['mazestack', 'mazestack level.vox --invert'],
  async run(args) {
    // This file is built into dist/node/cli.js, beside dist/page.
    const site = await loadFolder(fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url)));
    const page = site.get('/index.html')!;
    site.set('/', page);
    const [file] = args.files;
    if (file !== undefined) {
      // The address is new each run, which tells an open tab that this is another file.
      const address = `file/${randomUUID()}/${encodeURIComponent(file === STANDARD_INPUT ? 'Maze' : basename(file))}`;
      const tag = `<meta name="mazestack-file" content="${escapeMarkup(address)}" />`;
      site.set(`/${address}`, { type: 'application/octet-stream', body: await contentOf(args) });
      site.set('/', { ...page, body: String(page.body).replace('</head>', () => `${tag}</head>`) });
    }
    console.log(`Mazestack is at http://localhost:${await listenOn(site, args.number('port'))}/ (Ctrl+C stops it)`);
    return 0;
  },
};

/** The file as it is, so that the page can ask what it needs to, unless the options already say how to read it. */
async function contentOf(args: Arguments): Promise<Bytes | string> {
  if (Object.keys(READ_OPTIONS).some((name) => args.all(name).length > 0)) {
    return encodeSaved(await readOneInput(args, PAGE_LIMIT));
  }
  const bytes = await readBytes(args.files[0]);
  if (companionOf(bytes) !== null) return encodeSaved(await readOneInput(args, PAGE_LIMIT));
  if (isSvg(bytes)) return bytes;
  const { all, fault } = offersOf(await findCandidates(bytes, PAGE_LIMIT), {});
  if (all.length === 0) throw new MazeError(fault!);
  return bytes;
}

async function listenOn(site: ReadonlyMap<string, Resource>, port: number | undefined): Promise<number> {
  if (port === undefined) return listen(site, USUAL_PORT).catch(() => listen(site, 0));
  return listen(site, port).catch((error: NodeJS.ErrnoException) => {
    throw new MazeError(`Cannot listen on port ${port}${error.code === 'EADDRINUSE' ? ': it is in use' : ''}.`);
  });
}
