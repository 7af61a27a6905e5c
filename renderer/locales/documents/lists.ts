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
    noHits: {
      word: 'Nothing matches. Try another word, or a part of this one.',
      words: 'Nothing matches. Try fewer words, or other ones.',
      filters: 'Nothing matches. Try fewer filters.',
      both: 'Nothing matches here. Try other words, or search without the filters.',
      unindexed: 'Nothing matches so far. Search has yet to take in {documents}.',
      unencoded:
        'Nothing has these words. Search by meaning is not ready: it has yet to take in {documents}.',
    },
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
    noHits: {
      word: '没有符合的文档，试试换个说法，或只输入其中一部分。',
      words: '没有符合的文档，试试少用几个词，或换个说法。',
      filters: '没有符合的文档，试试取消筛选。',
      both: '这个范围内没有符合的文档，试试换个说法，或取消筛选。',
      unindexed: '暂时没有找到，还有 {documents}正在建立索引。',
      unencoded: '按词语没有找到。按意思查找还没准备好，还差 {documents}。',
    },
    laterHits: '后文中的匹配',
    indexing: '结果还不全',
    indexingHelp: '还有 {documents}正在建立索引。',
  },
};
