import { readDocument } from '../readers/document';
import { kindOfPath } from '../readers/source';
import type { CommonOptions } from './options';
import { print, printJson, REASONS } from './print';

export function text(path: string, options: CommonOptions): void {
  const isFolder = kindOfPath(path) === 'folder';
  const content = readDocument(path);
  if (options.json) printJson(content);
  else if ('text' in content) print(content.text);
  else
    process.stderr.write(
      `“${path}” cannot be read: ${isFolder ? 'it is a folder' : REASONS[content.reason]}.\n`,
    );
  if ('reason' in content) process.exitCode = 1;
}
