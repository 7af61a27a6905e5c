import { ref } from 'vue';

/** True while a table's batch is on show. */
export const countsRows = ref(false);

/** In a Chinese message, the measure word for that batch's documents: 篇, or 行 for rows. */
export const UNIT = "@:{'units.measure'}";

export const en = {
  units: { documents: '{n} document | {n} documents', rows: '{n} row | {n} rows', measure: (): string => '' },
};

export const zh: typeof en = {
  units: { documents: '{n} 篇文档', rows: '{n} 行', measure: () => (countsRows.value ? '行' : '篇') },
};
