import type { Plugin } from 'vite';
import { cached, toolOf } from './cache.ts';

const NAME = 'virtual:han-folds';

/** Radicals that PDFs put in place of characters and that NFKC leaves alone; then 著, which Taiwan writes for 着. */
const EXTRA =
  '⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑长⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫齐⻬齐⻭齿⻮齿⻯龙⻰龙⻲龟⻳龟戶户著着';

/** The characters of GB 2312, which are Simplified already, whatever else they stand for in Taiwan or Hong Kong. */
function simplifiedCharacters(): Set<string> {
  const bytes: number[] = [];
  for (let row = 0xb0; row <= 0xf7; row++) for (let cell = 0xa1; cell <= 0xfe; cell++) bytes.push(row, cell);
  return new Set(new TextDecoder('gbk').decode(Uint8Array.from(bytes)));
}

/**
 * A module whose default export is a string of pairs: a Traditional character or radical, then its Simplified form.
 * OpenCC itself is too slow for whole corpora, and folding by character treats both scripts alike.
 */
export function hanFolds(): Plugin {
  return {
    name: 'han-folds',
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    async load(id): Promise<string | undefined> {
      if (id !== `\0${NAME}`) return undefined;
      return cached(await toolOf('han-folds.ts', 'opencc-js'), makeFolds);
    },
  };
}

async function makeFolds(): Promise<string> {
  const { Converter } = await import('opencc-js/t2cn');
  const [standard, ...regional] = (['t', 'tw', 'hk'] as const).map((from) => Converter({ from, to: 'cn' }));
  const simplified = simplifiedCharacters();
  const folds = new Map(EXTRA.match(/../g)!.map((pair) => [pair[0]!, pair[1]!]));
  for (let code = 0x3400; code <= 0x9fff; code++) {
    const from = String.fromCharCode(code);
    const forms = [standard!, ...(simplified.has(from) ? [] : regional)].map((convert) => convert(from));
    const to = forms.find((form) => form !== from && form.length === 1);
    if (to && !folds.has(from)) folds.set(from, to);
  }
  // A form may fold further (薴, 苧, 苎), and all three must end alike.
  const pairs = [...folds].map(([from, to]) => from + (folds.get(to) ?? to));
  return `export default '${pairs.join('')}';`;
}
