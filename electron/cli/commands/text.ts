import type { Content } from '../../readers/content';
import { kindOfPath } from '../../readers/path-kind';
import type { Engine } from '../engine';
import type { CommonOptions } from '../options';
import { print, printJson } from '../print';
import { whyUnreadable } from '../unreadable';

/** The other commands need only a scan's first pages. */
async function withAllScans({ workers, progress }: Engine, path: string): Promise<Content> {
  let step = await workers.readScans(path, progress.signal);
  while (!step.isDone) step = await workers.readScans(path, progress.signal, step.pages);
  return step.content;
}

export async function text(engine: Engine, path: string, { json, ocr }: CommonOptions): Promise<void> {
  const isFolder = kindOfPath(path) === 'folder';
  const content = ocr
    ? await withAllScans(engine, path)
    : (await engine.workers.read([{ path }], engine.progress.signal))[0]!;
  if (json) printJson('text' in content ? { text: content.text } : content);
  else if ('text' in content) print(content.text);
  else
    process.stderr.write(
      `“${path}” cannot be read: ${isFolder ? 'it is a folder' : whyUnreadable(path, content.reason)}.\n`,
    );
  if ('reason' in content) process.exitCode = 1;
}
