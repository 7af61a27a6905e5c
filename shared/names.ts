// How the names of classes, folders and models are matched and ordered.

/** Of a class or model named in the app. */
export const MAX_NAME_LENGTH = 200;

/** Names that differ only in surrounding space, width, letter case or a final full stop have the same key. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/(?<=\p{L})[.。]$/u, '');
}

let collator: Intl.Collator | undefined;

/** By pinyin, with 9 before 10. */
export function compareNames(a: string, b: string): number {
  return (collator ??= new Intl.Collator('zh', { numeric: true })).compare(a, b);
}
