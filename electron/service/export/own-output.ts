// Knows Guilei's output by its form alone: that of another machine or an earlier release, of which there is no record.
import { unzipText, utf8 } from '../../readers/formats/archive';
import { RESULT_PREFIX } from '../../readers/tables/header-words';
import { REGISTER_MESSAGES } from '../filing/register-messages';
import { COMPARISON_MESSAGES } from './comparison-messages';

const COMPARED = Object.values(COMPARISON_MESSAGES);
const escaped = (text: string): string => text.replace(/[^\p{L}\d ]/gu, '\\$&');
const anyOf = (patterns: string[]): string => `(?:${patterns.join('|')})`;
const row = (cells: string[], between = ','): string => cells.map(escaped).join(between);
const comparisonHeader = (between: string): string =>
  anyOf(
    COMPARED.map(
      ({ method, features, tests }) => `${row([method, features], between)}.+${row(tests.slice(1), between)}`,
    ),
  );

const LIST_HEADER = anyOf([
  'path,row,status,(?:true,predicted|label),confidence,reason(?:,model_label|,model_confidence|,sure_branch|,sheet|,decided_by)*',
  'group,words,rank,path,row,text,reason(?:,sheet)?',
  'old_path,new_path,class,confidence,model,decided_by,action,filed_at',
  ...Object.values(REGISTER_MESSAGES).map(({ header }) => row(header)),
  ...COMPARED.map(({ predictionHeaders }) => `${row(predictionHeaders)},.+`),
  `${comparisonHeader(',')},.+`,
]);
/** A table comes back with its results last. They are known by their header or, if it has none, by their words. */
const TABLE_RESULTS = anyOf([
  `,${RESULT_PREFIX}final_label,${RESULT_PREFIX}decided_by(?:,"?${RESULT_PREFIX}[^,\\r]*)*`,
  ',[\\d.]+,(?:un)?sure,[a-z-]*,[^\\r]*,(?:source|model|model-unsure)',
  ',,sure,"?rule: [^\\r]*,rule',
]);

const FORMS: Record<string, RegExp> = {
  csv: new RegExp(`^\\ufeff(?:${LIST_HEADER}|[^]*?${TABLE_RESULTS})\\r\\n`),
  md: new RegExp(`^.+\\n\\n\\| ${comparisonHeader(' \\| ')} \\|\\n[^]+\\|\\n$`),
  tex: /^(?:%.*\n)?\\documentclass.*\n(?:.*\n){3}\\newcommand\{\\fitted\}.*\n\\begin\{document\}\n\n\\noindent\\begin\{minipage\}/,
  html: /^<!doctype html>\n.*\n<meta http-equiv="Content-Security-Policy" [^]+\n\.verdict \{[^]+<p class="verdict">/,
};

/** Guilei adds a sheet to every workbook that it writes. A spreadsheet program that saves it puts more before this. */
const OWN_SHEET = /<worksheet xmlns="[^"]+"><sheetViews><sheetView workbookViewId="0">[^]*? t="inlineStr">/;

export function hasOwnForm(bytes: Buffer, format: string): boolean {
  try {
    if (format === 'xlsx') return Object.values(unzipText(bytes)).some((part) => OWN_SHEET.test(utf8(part)));
    return FORMS[format === 'htm' ? 'html' : format]!.test(bytes.toString());
  } catch {
    return false;
  }
}
