import { sortedFiles } from './files';

/** Unrelated texts of ordinary length. */
export const TEXTS = Object.values(sortedFiles(0, 2));
export const LINE = '\n补充：以上内容已经部门负责人核对。';

export const changesIn = (outcome) =>
  Object.fromEntries(Object.entries(outcome).filter(([, count]) => count));
export const shown = ({ name, label, decidedBy, missing }) =>
  `${name} ${label}${decidedBy === 'person' ? ' confirmed' : ''}${missing ? ' missing' : ''}`;
