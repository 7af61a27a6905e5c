import type { Language } from '../../../../shared/calls';
import { compareNames } from '../../../../shared/names';
import { commonestMistakes, confusedPairs } from '../../../../shared/evaluate/confusion';
import type { Evaluation } from '../../../../shared/evaluate/evaluation';
import { inHundred, percent } from '../../../../shared/evaluate/rates';
import { Markup, markup } from './markup';
import { FONT, rateChart } from './pictures';
import { WORDS } from './messages';

export interface Subject {
  model: string;
  /** Absent for held-out documents. */
  source?: string;
  /** What to bear in mind about the scores. */
  notes: string[];
}

const PAIRS = 15;
/** A large matrix takes the window's width, and scrolls before it shrinks to under this much for each class. */
const LEAST_CELL_PIXELS = 17;
const STYLE = new Markup(`
body { max-width: 900px; margin: 40px auto; padding: 0 20px; background: #fff; color: #1b2430; font: 14px/1.6 ${FONT}; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 22px } h2 { margin: 32px 0 8px; font-size: 16px }
.verdict { font-size: 16px; font-weight: 600 } .muted, th { color: #626d7b }
.caution { padding: 8px 12px; border-radius: 6px; background: #fdf0e4; color: #b4480a }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 5px 10px; border-bottom: 1px solid #eef0f3; text-align: right } th { font-weight: 500 }
:is(th, td):first-child, .pairs :is(th, td):nth-child(2) { text-align: left }
.charts { display: flex; flex-wrap: wrap; gap: 0 32px }
.matrix { width: max-content; min-width: 100%; max-width: calc(100vw - 60px); margin-left: 50%; translate: -50%; overflow-x: auto }
.matrix svg { max-width: 100%; min-width: var(--least); height: auto; break-inside: avoid }
@media print { .matrix { max-width: 100% } .matrix svg { min-width: 0 } }`);

function table(header: string[], rows: (string | number)[][], kind = ''): Markup {
  return markup`<table class="${kind}"><tr>${header.map((name) => markup`<th>${name}</th>`)}</tr>
${rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</table>`;
}

/** One file that loads nothing and runs nothing. It names classes, and no document. */
export function reportPage(
  evaluation: Evaluation,
  { model, source, notes }: Subject,
  matrix: Markup,
  language: Language,
): Markup {
  const { documents, accuracy, baseline, intervals, perClass, coverage, calibration } = evaluation;
  const { microF1, mistakes } = evaluation;
  const words = WORDS[language];
  const headline = (['accuracy', 'macroF1'] as const).map((name) => [
    ...[mistakes && name === 'accuracy' ? words.exactMatch : words[name], percent(evaluation[name])],
    ...[intervals[name].map((rate) => percent(rate)).join(' – '), percent(baseline[name])],
  ]);
  if (microF1 !== undefined) headline.push([words.microF1, percent(microF1), '', '']);
  const pairs = confusedPairs(evaluation.confusion, PAIRS).map(({ actual, predicted, size }) => [
    actual,
    predicted,
    size,
  ]);
  const pairTable = mistakes
    ? table(
        ['', words.documents],
        commonestMistakes(mistakes, PAIRS).map(({ actual, predicted, kind, size }) => [
          words.mistakes[kind](actual, predicted),
          size,
        ]),
      )
    : table([words.actual, words.predicted, words.documents], pairs, 'pairs');
  const byName = perClass.toSorted((a, b) => compareNames(a.label, b.label));
  const classes = byName.map(({ label, support, precision, recall, f1 }) => [
    label,
    support,
    ...[precision, recall, f1].map((rate) => percent(rate)),
  ]);
  return markup`<!doctype html>
<html lang="${language === 'zh' ? 'zh-CN' : 'en'}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${words.title}</title><style>${STYLE}</style></head><body>
<h1>${words.title}</h1><p class="muted">${words.subject(model, source, documents.toLocaleString('en'))}</p>
<p class="verdict">${(mistakes ? words.setVerdict : words.verdict)(inHundred(accuracy), inHundred(baseline.accuracy), baseline.label)}</p>
${notes.map((text) => markup`<p class="caution">${text}</p>`)}
${table(['', words.model, words.interval, words.baseline], headline)}
<h2>${words.matrix}</h2>${Boolean(mistakes) && markup`<p class="muted">${words.severalCells}</p>`}<div class="matrix" style="--least: ${LEAST_CELL_PIXELS * perClass.length}px">${matrix}</div>
${pairs.length > 0 && markup`<h2>${words.pairs}</h2>${pairTable}`}
<h2>${words.byClass}</h2>${table([words.class, words.documents, words.precision, words.recall, 'F1'], classes)}
<div class="charts">
<div><h2>${words.coverage}</h2>${rateChart(
    coverage.map(({ share, precision }) => [share, precision]),
    words.share,
    words.right,
    false,
  )}</div>
<div><h2>${words.calibration}</h2>${rateChart(
    calibration.map((bin) => [bin.confidence, bin.accuracy]),
    words.confidence,
    words.right,
    true,
  )}</div>
</div></body></html>
`;
}
