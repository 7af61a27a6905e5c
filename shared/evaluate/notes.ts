// What to bear in mind about a result. The screen and the exports both take their words from here, so neither omits any.
import type { Language } from '../calls';
import type { Comparison } from './comparison';
import { absentClasses } from './confusion';
import type { Evaluation, ShownEvaluation } from './evaluation';
import { percent } from './rates';

const MAX_NAMES = 8;

const en = {
  comma: ', ',
  andMore: (names: string, n: number) => `${names} and ${n} more`,
  documents: (n: number) => `${n.toLocaleString('en')} ${n === 1 ? 'document' : 'documents'}`,
  outdated: (causes: string) => `These scores are from before your changes: ${causes}.`,
  merged: (names: string) => `${names} merged`,
  relabelled: (documents: string) => `${documents} relabelled`,
  gone: (documents: string) => `${documents} removed or edited`,
  offline: (source: string) => `“${source}” cannot be reached. These are the results from when it could.`,
  absent: (names: string, score: string) =>
    `No tested document is of ${names}, so each of those scores 0. Without them, macro-F1 is ${score}.`,
  unlabelled: (documents: string) => `Left out, having no class folder or label: ${documents}.`,
  seen: (documents: string) => `The scores are flattered by ${documents} that the model was also trained on.`,
  unknown: (names: string) => `The model never learned ${names}; those documents count as wrong.`,
  unreadable: (documents: string) => `Left out as unreadable: ${documents}.`,
  comparisonOutdated: 'The library’s labels have changed since this comparison.',
  inBoth: (documents: string) =>
    `The scores are flattered by ${documents} found among both the test and the training documents.`,
  untrained: (names: string) =>
    `No training document has the test classes ${names}, so those count as wrong for every method.`,
};

const zh: typeof en = {
  comma: '、',
  andMore: (names, n) => `${names}及另外 ${n} 个`,
  documents: (n) => `${n.toLocaleString('zh')} 篇文档`,
  outdated: (causes) => `这些成绩是改动之前的：${causes}。`,
  merged: (names) => `${names}已合并`,
  relabelled: (documents) => `${documents}改了类别`,
  gone: (documents) => `${documents}已移除或修改`,
  offline: (source) => `“${source}”已无法访问，这里是此前的测试结果。`,
  absent: (names, score) => `测试文档中没有${names}，这些类别的 F1 记为 0。不计它们，宏平均 F1 为 ${score}。`,
  unlabelled: (documents) => `${documents}没有类别文件夹或标注，未计入。`,
  seen: (documents) => `其中 ${documents}也参加过训练，成绩因此偏高。`,
  unknown: (names) => `模型没有学过${names}，这些文档都算作分错。`,
  unreadable: (documents) => `${documents}无法读取，未计入。`,
  comparisonOutdated: '这次比较之后，文档库的标注有过改动。',
  inBoth: (documents) => `有 ${documents}同时出现在测试和训练文档中，成绩因此偏高。`,
  untrained: (names) => `训练文档中没有测试类别${names}，它们对每种方法都算作分错。`,
};

export const NOTES: Record<Language, typeof en> = { en, zh };

/** Whether a result is out of date stands apart from its other notes, since the screen offers a cure beside it. */
export interface Notes {
  outdated?: string;
  cautions: string[];
}

export const allNotes = ({ outdated, cautions }: Notes): string[] => [outdated ?? [], cautions].flat();

const thatApply = (notes: (string | number | undefined)[]): string[] =>
  notes.filter((note) => typeof note === 'string');

function nameList(names: string[], { comma, andMore }: typeof en): string {
  const listed = names
    .slice(0, MAX_NAMES)
    .map((name) => `“${name}”`)
    .join(comma);
  return names.length > MAX_NAMES ? andMore(listed, names.length - MAX_NAMES) : listed;
}

/** Only an evaluation that a library has kept has `changes`. */
export function evaluationNotes(
  evaluation: Evaluation & Partial<Pick<ShownEvaluation, 'changes'>>,
  language: Language,
): Notes {
  const say = NOTES[language];
  const { seenDocuments, unknownClasses, unreadableDocuments, unlabelledDocuments } = evaluation;
  const { merged = [], relabelled, gone } = evaluation.changes ?? {};
  const causes = thatApply([
    merged.length && say.merged(nameList(merged, say)),
    relabelled && say.relabelled(say.documents(relabelled)),
    gone && say.gone(say.documents(gone)),
  ]);
  const absent = absentClasses(evaluation);
  return {
    outdated: causes.length ? say.outdated(causes.join(say.comma)) : undefined,
    cautions: thatApply([
      absent && say.absent(nameList(absent.labels, say), percent(absent.macroF1)),
      unlabelledDocuments && say.unlabelled(say.documents(unlabelledDocuments)),
      seenDocuments && say.seen(say.documents(seenDocuments)),
      unknownClasses.length && say.unknown(nameList(unknownClasses, say)),
      unreadableDocuments && say.unreadable(say.documents(unreadableDocuments)),
    ]),
  };
}

export function comparisonNotes(comparison: Comparison, language: Language): Notes {
  const say = NOTES[language];
  const { isOutdated, seenDocuments, unreadableDocuments, unknownClasses = [] } = comparison;
  return {
    outdated: isOutdated ? say.comparisonOutdated : undefined,
    cautions: thatApply([
      seenDocuments && say.inBoth(say.documents(seenDocuments)),
      unreadableDocuments && say.unreadable(say.documents(unreadableDocuments)),
      unknownClasses.length && say.untrained(nameList(unknownClasses, say)),
    ]),
  };
}
