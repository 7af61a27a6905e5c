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
