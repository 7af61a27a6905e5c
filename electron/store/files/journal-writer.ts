import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { JOURNAL_FOLDER } from '../../readers/folder';
import { journalPaths, type Header, type Line } from './journal';
import { onDisk } from '../../readers/names';
import { writeError } from './write-file';

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw writeError(path, error);
  }
}

export class JournalWriter {
  private isTorn = false;

  private constructor(
    readonly path: string,
    private readonly file: number,
  ) {}

  static begin(into: string, header: Header): JournalWriter {
    return writing(into, () => {
      mkdirSync(onDisk(join(into, JOURNAL_FOLDER)), { recursive: true });
      const number = parseInt(basename(journalPaths(into).at(-1) ?? '0'), 10) + 1;
      const path = join(into, JOURNAL_FOLDER, `${String(number).padStart(6, '0')}.jsonl`);
      const writer = new JournalWriter(path, openSync(onDisk(path), 'ax'));
      writer.write(header);
      return writer;
    });
  }

  /** A last line that was cut short is dropped first. */
  static resume(path: string): JournalWriter {
    return writing(path, () => {
      truncateSync(onDisk(path), readFileSync(onDisk(path)).lastIndexOf('\n') + 1);
      return new JournalWriter(path, openSync(onDisk(path), 'a'));
    });
  }

  /** After a write has failed, none follows it: it would be joined to half a line. */
  write(...lines: Line[]): void {
    writing(this.path, () => {
      if (this.isTorn) throw new Error('ENOSPC');
      this.isTorn = true;
      writeFileSync(this.file, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
      this.isTorn = false;
    });
  }

  /** Waits until all that was written would survive a power cut. */
  flush(): void {
    writing(this.path, () => fsyncSync(this.file));
  }

  close(): void {
    closeSync(this.file);
  }
}
