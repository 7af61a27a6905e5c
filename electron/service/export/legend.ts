// The added columns have fixed English names and values, for programs. This sheet says in words what they mean.
import type { Language } from '../../../shared/calls';
import type { UnsureCause } from '../../../shared/threshold';
import { RESULT_PREFIX } from '../../readers/tables/header-words';
import type { ExportedDecider } from './result';
import type { Cell, NewSheet } from './spreadsheet';

const en = {
  name: 'legend',
  header: ['Column or sheet', 'Value', 'Meaning'],
  level: (n: number) => `Level ${n} of the final class`,
  branch: 'Of an unsure row: the lowest branch above its class that the model is sure of',
  inWords: 'Who decided, in words',
  meanings: {
    final_label:
      'The final class: the one given in review, else the row’s own, else a rule’s, else the model’s',
    decided_by: 'Who decided the final class',
    label: 'The class shown in Guilei',
    confidence: 'How likely the model thinks that class, from 0 to 1',
    status: 'Where the row stands in Guilei',
    reason: 'Why the row is unsure or could not be read, or which rule gave its class',
    summary: 'The sheet that counts the rows of each class',
  },
  values: {
    decided_by: {
      source: 'The table had it already',
      person: 'A person, in review',
      rule: 'A rule of the class',
      model: 'The model, which is sure',
      'model-unsure': 'The model, which is unsure; check these',
    } satisfies Record<ExportedDecider, string>,
    status: {
      labelled: 'The table had its class already',
      confirmed: 'A person has decided',
      sure: 'The model is sure, or a rule has decided',
      unsure: 'The model is unsure',
      unreadable: 'It has no text to read',
    },
    reason: {
      'low-confidence': 'The class is not likely enough for the precision asked for',
      unfamiliar: 'The row fits no class well',
      'too-few-examples': 'There are too few examples yet to be sure of any row',
      'unlike-examples': 'The rows differ from the examples; a few answers would settle it',
      'out-of-reach': 'No row reaches the precision asked for',
      corrected: 'A person found the model’s class wrong',
      stale: 'The model learned a label of this class that has since been taken back',
      'rules-conflict': 'The rules of several classes match it',
      empty: 'Its text is empty',
    } satisfies Record<UnsureCause | 'rules-conflict' | 'empty', string>,
  },
};

const zh: typeof en = {
  name: '说明',
  header: ['列或工作表', '取值', '含义'],
  level: (n) => `最终类别的第 ${n} 级`,
  branch: '没把握的行中，模型有把握的最细一级上级类别',
  inWords: '最终类别由谁决定（中文）',
  meanings: {
    final_label: '最终类别：人工确认的优先，其次是表中原有的，再次是规则给出的，最后是模型给出的',
    decided_by: '最终类别由谁决定',
    label: '“归类”中显示的类别',
    confidence: '模型对该类别的把握，0 到 1',
    status: '这一行在“归类”中的状态',
    reason: '没把握或无法读取的原因，或所依据的规则',
    summary: '按类别统计行数的工作表',
  },
  values: {
    decided_by: {
      source: '表中原有标注',
      person: '人工确认',
      rule: '按类别的规则',
      model: '模型给出，有把握',
      'model-unsure': '模型给出，没把握，请核对',
    },
    status: {
      labelled: '表中原本就有类别',
      confirmed: '已人工确认',
      sure: '模型有把握，或已按规则决定',
      unsure: '模型没把握',
      unreadable: '没有可读的文字',
    },
    reason: {
      'low-confidence': '把握不够，达不到要求的正确率',
      unfamiliar: '和哪个类别都不太像',
      'too-few-examples': '样例还太少，哪一行都不能算有把握',
      'unlike-examples': '这些行和样本不太一样，回答几个问题就能确定',
      'out-of-reach': '没有一行能达到要求的正确率',
      corrected: '人工认定模型给出的类别不对',
      stale: '模型学过的这个类别的标注后来被撤回了',
      'rules-conflict': '同时符合几个类别的规则',
      empty: '内容为空',
    },
  },
};

/** The headers of the columns that only some exports have. */
export interface Extras {
  levels: string[];
  branch?: string;
  inWords?: string;
}

export function legendSheet({ levels, branch, inWords }: Extras, language: Language = 'en'): NewSheet {
  const words = { en, zh }[language];
  const values: Record<string, Record<string, string>> = words.values;
  const fixed = Object.entries(words.meanings).flatMap(([name, meaning]): Cell[][] => [
    [RESULT_PREFIX + name, null, meaning],
    ...Object.entries(values[name] ?? {}).map((pair) => [null, ...pair]),
  ]);
  return {
    name: RESULT_PREFIX + words.name,
    rows: [
      words.header,
      ...levels.map((header, i) => [header, null, words.level(i + 1)]),
      ...(branch ? [[branch, null, words.branch]] : []),
      ...(inWords ? [[inWords, null, words.inWords]] : []),
      ...fixed,
    ],
  };
}
