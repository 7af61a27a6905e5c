export const en = {
  copies: {
    kinds: { original: 'Original', copy: 'Copy', newest: 'Newest', older: 'Older' },
    help: {
      original: 'The original of {n} identical files',
      copy: 'Identical to another file. A move sets it aside',
      newest: 'The newest of {n} versions and copies',
      older: 'Its folder has a newer version',
    },
    identical: '{n} identical files',
    versions: '{n} versions and copies, the newest first',
  },
};

export const zh: typeof en = {
  copies: {
    kinds: { original: '原件', copy: '副本', newest: '最新', older: '旧版' },
    help: {
      original: '{n} 个完全相同的文件中的原件',
      copy: '与另一个文件完全相同，移动归档时会另放一处',
      newest: '{n} 个版本和副本中最新的',
      older: '同一文件夹中有更新的版本',
    },
    identical: '{n} 个完全相同的文件',
    versions: '{n} 个版本和副本，最新的在前',
  },
};
