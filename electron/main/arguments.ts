import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

export interface Arguments {
  /** From --library: the one to start with. */
  library?: string;
  /** The models and libraries that the system asks to open. */
  files: string[];
}

/** Paths come out absolute. Chromium's own switches are passed over. */
export function readArguments(): Arguments {
  const { values, positionals } = parseArgs({
    args: process.argv.slice(1),
    options: { library: { type: 'string' } },
    strict: false,
  });
  return {
    library: typeof values.library === 'string' ? resolve(values.library) : undefined,
    files: positionals
      .filter((name) => /\.guilei(db)?$/i.test(name))
      // A Linux desktop may name a file by its URL.
      .map((name) => (name.startsWith('file://') ? fileURLToPath(name) : resolve(name))),
  };
}
