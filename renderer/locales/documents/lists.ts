import { en as fieldsEn, zh as fieldsZh } from './fields';

export const en = {
  lists: {
    search: 'Words, numbers or dates',
    type: 'Filter by type',
    usualOrder: 'Usual order',
    anyType: 'Any type',
    noType: 'No ending',
    sort: 'Sort by',
    reverse: 'Reverse the order',
    sorts: {
      added: 'Order added',
      name: 'Name',
      class: 'Class',
      type: 'Type',
      confidence: 'Confidence',
      ...fieldsEn.fields.names,
    },
    noHits: 'Nothing matches. Try fewer words or filters.',
    laterHits: 'Found further on',
    indexing: 'More to come',
    indexingHelp: 'Search has yet to take in {documents}.',
  },
};

export const zh: typeof en = {
  lists: {
    search: '搜索词语、数字或日期',
    type: '按格式筛选',
    usualOrder: '默认顺序',
    anyType: '所有格式',
    noType: '无扩展名',
    sort: '排序',
    reverse: '颠倒顺序',
    sorts: {
      added: '添加顺序',
      name: '名称',
      class: '类别',
      type: '格式',
      confidence: '把握',
      ...fieldsZh.fields.names,
    },
    noHits: '没有符合的文档，试试少用几个词，或取消筛选。',
    laterHits: '后文中的匹配',
    indexing: '结果还不全',
    indexingHelp: '还有 {documents}正在建立索引。',
  },
};
