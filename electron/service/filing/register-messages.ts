import type { Language } from '../../../shared/calls';

const en = {
  filed: 'Register',
  unfiled: 'Not filed',
  header: [
    ...['No.', 'Title', 'Document number', 'Date', 'Class', 'File name', 'Filed in', 'Came from'],
    ...['Decided by', 'Confidence', 'Model', 'Action', 'Filed at', 'Amount', 'Currency', 'Parties'],
  ],
  unfiledHeader: ['No.', 'File name', 'Lies in', 'Why'],
  person: 'A person',
  rule: 'A rule',
  model: 'The model',
  modelNumber: (number: string) => `Model ${number}`,
  moved: 'Moved',
  copied: 'Copied',
  causes: {
    unsure: 'The model is unsure of its class',
    unreadable: 'Its text could not be read',
    'left-out': 'Left out of this filing',
    'filed-before': 'The same file was filed there before',
    copy: 'Identical to a file that was filed',
    version: 'A newer version was filed',
    'in-target': 'In a class folder already',
    'several-folders': 'Several folders have the name of its class',
    changed: 'Changed or gone since it was classified',
    downloading: 'Its download is not finished',
    failed: 'It could not be opened or moved',
    lost: 'Filed here, but since edited, deleted or taken out',
  },
};

const zh: typeof en = {
  filed: '归档登记表',
  unfiled: '未归档',
  header: [
    ...['序号', '题名', '文号', '成文日期', '类别', '文件名', '归档位置', '原位置'],
    ...['判定者', '置信度', '模型', '方式', '归档时间', '金额', '币种', '相关方'],
  ],
  unfiledHeader: ['序号', '文件名', '所在位置', '原因'],
  person: '人工',
  rule: '规则',
  model: '模型',
  modelNumber: (number) => `模型 ${number}`,
  moved: '移动',
  copied: '复制',
  causes: {
    unsure: '模型对类别没有把握',
    unreadable: '无法读取内容',
    'left-out': '本次未选',
    'filed-before': '同一文件以前已归档',
    copy: '与已归档的文件完全相同',
    version: '已归档更新的版本',
    'in-target': '已在类别文件夹中',
    'several-folders': '有多个文件夹与其类别同名',
    changed: '分类后有改动或已不在',
    downloading: '尚未下载完',
    failed: '无法打开或移动',
    lost: '曾归档于此，之后被修改、删除或移出',
  },
};

export const REGISTER_MESSAGES: Record<Language, typeof en> = { en, zh };
