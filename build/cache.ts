import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

const FOLDER = new URL('../node_modules/.cache/guilei/', import.meta.url);

/** Makes a module's code once for the same inputs, since every build and test run would spend seconds on it. */
export async function cached(inputs: string[], make: () => Promise<string>): Promise<string> {
  const path = fileURLToPath(
    new URL(createHash('sha256').update(JSON.stringify(inputs)).digest('hex'), FOLDER),
  );
  return readFile(path, 'utf8').catch(async () => {
    const code = await make();
    await mkdir(FOLDER, { recursive: true });
    // Another build may be reading the cache, so the file gets its name only when it is whole.
    const part = `${path}.${randomUUID()}`;
    await writeFile(part, code);
    await rename(part, path);
    return code;
  });
}

/** What a plugin's output depends on besides its input: its own code, and the version of the package that it calls. */
export function toolOf(plugin: string, name: string): Promise<string[]> {
  const paths = [`./${plugin}`, `../node_modules/${name}/package.json`];
  return Promise.all(paths.map((path) => readFile(new URL(path, import.meta.url), 'utf8')));
}
