import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import writeFileAtomic from 'write-file-atomic';

const FOLDER = new URL('../node_modules/.cache/guilei/', import.meta.url);

/** Makes a module's code once for the same inputs, since every build and test run would spend seconds on it. */
export async function cached(inputs: string[], make: () => Promise<string>): Promise<string> {
  const path = fileURLToPath(
    new URL(createHash('sha256').update(JSON.stringify(inputs)).digest('hex'), FOLDER),
  );
  return readFile(path, 'utf8').catch(async () => {
    const code = await make();
    await mkdir(FOLDER, { recursive: true });
    await writeFileAtomic(path, code);
    return code;
  });
}

/** What a plugin's output depends on besides its input: its own code, and the version of the package that it calls. */
export function toolOf(plugin: string, name: string): Promise<string[]> {
  const paths = [`./${plugin}`, `../node_modules/${name}/package.json`];
  return Promise.all(paths.map((path) => readFile(new URL(path, import.meta.url), 'utf8')));
}
