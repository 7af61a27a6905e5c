import { computed, shallowRef, type ComputedRef, type Ref } from 'vue';
import { KEEP_WHOLE } from '../../../../shared/classes/label-sets';
import type { SourceChoice, TablePreview } from '../../../../shared/sources';
import { call } from '../../host';

interface TableReading {
  table: Readonly<Ref<TablePreview>>;
  choice: ComputedRef<SourceChoice>;
  isPending: ComputedRef<boolean>;
  isLabel: (column: number) => boolean;
  pickSheets: (chosen: string[]) => void;
  pickHeader: (headerRow: number) => void;
  pickLevels: (label: number, lower: number[]) => void;
  pickTexts: (texts: number[]) => void;
  split: (isWanted: boolean) => void;
}

/** How a table is to be read. Each change asks the service for a new preview. */
export function useTableReading(source: {
  path: string;
  needsLabel: boolean;
  first: TablePreview;
}): TableReading {
  const { path, needsLabel, first } = source;
  const table = shallowRef(first);
  /** The choice whose preview has been asked for. Until it comes, `table` has the counts of the one before. */
  const pending = shallowRef<SourceChoice>();

  /** Undefined unless the person has overruled whether cells are split into several classes. */
  const labelSeparator = shallowRef<string>();

  /** Whatever the choice leaves out is guessed again. */
  async function reload(choice: SourceChoice): Promise<void> {
    pending.value = choice;
    labelSeparator.value = choice.labelSeparator;
    try {
      const preview = await call('library.preview', { path, needsLabel, choice });
      if (pending.value === choice) table.value = preview as TablePreview;
    } finally {
      if (pending.value === choice) pending.value = undefined;
    }
  }

  /** The sheet on show comes first, since the header row and columns are its own. */
  function sheetChoice(chosen = table.value.chosen): SourceChoice {
    const { sheet, sheets } = table.value;
    if (!sheet) return {};
    return {
      sheets: chosen.includes(sheet) ? [...new Set([sheet, ...chosen])] : chosen,
      otherSheets: sheets.filter((name) => !chosen.includes(name)),
    };
  }

  function pickSheets(chosen: string[]): void {
    if (!chosen.length) return;
    void reload({ ...(chosen.includes(table.value.sheet) && choice.value), ...sheetChoice(chosen) });
  }

  const pickHeader = (headerRow: number): void => void reload({ ...sheetChoice(), headerRow });

  const choice = computed((): SourceChoice => {
    const { headerRow, columns, label, subclasses, texts } = table.value;
    return {
      ...sheetChoice(),
      headerRow,
      labelColumn: label === null ? undefined : columns[label]!.name,
      subclassColumns: subclasses.length ? subclasses.map((column) => columns[column]!.name) : undefined,
      labelSeparator: labelSeparator.value,
      textColumns: texts.length ? texts.map((column) => columns[column]!.name) : undefined,
    };
  });

  /** The class's columns, from the top level down. */
  function pickLevels(label: number, lower: number[]): void {
    const subclasses = lower.filter((column) => column !== label);
    const texts = table.value.texts.filter((column) => column !== label && !subclasses.includes(column));
    table.value = { ...table.value, label, subclasses, texts };
    void reload({ ...choice.value, labelSeparator: undefined });
  }

  /** One click overrules what was found, and the next goes back to it. */
  function split(isWanted: boolean): void {
    const asked = isWanted ? table.value.splitting!.separators[0] : KEEP_WHOLE;
    void reload({ ...choice.value, labelSeparator: labelSeparator.value === undefined ? asked : undefined });
  }

  function pickTexts(texts: number[]): void {
    table.value = { ...table.value, texts };
    // With no text column named, a new guess would put back the one that was just taken out.
    if (texts.length) void reload(choice.value);
    else pending.value = undefined;
  }

  const isLabel = (column: number): boolean =>
    column === table.value.label || table.value.subclasses.includes(column);
  const isPending = computed(() => pending.value !== undefined);

  return { table, choice, isPending, isLabel, pickSheets, pickHeader, pickLevels, pickTexts, split };
}
