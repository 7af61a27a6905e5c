/** An AssemblyScript file, compiled by the build, as base64. */
declare module '*?wasm' {
  const base64: string;
  export default base64;
}

declare module 'ced' {
  export default function detectEncoding(bytes: Buffer): string;
}

/** Made by build/han-folds.ts. */
declare module 'virtual:han-folds' {
  const pairs: string;
  export default pairs;
}

declare module 'word-extractor/lib/buffer-reader.js' {
  const BufferReader: new (bytes: Buffer) => object;
  export default BufferReader;
}

declare module 'word-extractor/lib/word-ole-extractor.js' {
  type Stories = Record<
    'getBody' | 'getTextboxes' | 'getHeaders' | 'getFootnotes' | 'getEndnotes',
    (options: { filterUnicode: boolean }) => string
  >;
  export default class WordOleExtractor {
    protected _pieces: { text: string }[];
    extract(reader: object): Promise<Stories>;
    buildDocument(): Stories;
  }
}
