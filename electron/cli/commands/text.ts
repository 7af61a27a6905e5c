import { kindOfPath } from '../../readers/path-kind';
import type { Engine } from '../engine';
import type { CommonOptions } from '../options';
import { print, printJson } from '../print';
import { whyUnreadable } from '../unreadable';

export async function text(engine: Engine, path: string, { json, ocr }: CommonOptions): Promise<void> {
  const isFolder = kindOfPath(path) === 'folder';
  const content = (await engine.workers.read([{ path, ocr }], engine.progress.signal))[0]!;
  if (json) printJson('text' in content ? { text: content.text } : content);
  else if ('text' in content) print(content.text);
  else
    process.stderr.write(
      `“${path}” cannot be read: ${isFolder ? 'it is a folder' : whyUnreadable(path, content.reason)}.\n`,
    );
  if ('reason' in content) process.exitCode = 1;
}
