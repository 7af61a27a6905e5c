import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { isLearned, type ListedClass } from '../../../shared/classes/class-list';
import type { Input } from '../../../shared/calls';
import { classKey } from '../../../shared/classes/class-paths';
import { readyList, type ReadyListName } from '../../../shared/classes/ready-lists';
import type { SpreadsheetFormat } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { i18n } from '../../locales';
import { useEdits } from '../documents/edits';
import { call, saveFile } from '../host';
import { draftOf, readableRules, rulesOf, type RuleDraft } from '../rules/draft';
import { useNavigation } from '../stores/navigation';
import { useOverview } from '../stores/overview';
import { useQuestions } from '../stores/questions';
import { useSettings } from '../stores/settings';

const { t } = i18n.global;

interface Row extends Omit<ListedClass, 'rules'> {
  draft: RuleDraft;
  /** Of a class that the library has. */
  id?: number;
  /** A class with documents is deleted or merged in the library, where they can be seen. */
  hasDocuments?: boolean;
}

/** The library's class list, and the draft of it that the dialog edits. */
export const useClassList = defineStore('classList', () => {
  const [overview, settings] = [useOverview(), useSettings()];
  /** Undefined while the dialog is closed. */
  const rows = ref<Row[]>();
  /** The class whose description the dialog opens at. */
  const focusId = ref<number>();
  /** The row whose rules are being edited. */
  const edited = ref<Row>();
  const isComplete = ref(false);
  let removed: number[] = [];
  watch(
    () => overview.library.path,
    () => (rows.value = undefined),
  );

  const listed = computed(() => overview.library.classes.filter(isLearned));
  /** The classes that a model would learn. */
  const learnable = computed(() => overview.library.classes.filter((one) => one.examples || isLearned(one)));
  /** The list is enough for a first model, which is then learned unasked. */
  const isEnough = computed(() => listed.value.length > 0 && learnable.value.length > 1);
  const named = computed(() => (rows.value ?? []).filter(({ name }) => name.trim()));

  /** Throws if a rule cannot be read. */
  const written = (): (ListedClass & { id?: number })[] =>
    named.value.map(({ id, name, description, draft }) => ({ id, name, description, rules: rulesOf(draft) }));

  function open(classId?: number, at: 'description' | 'rules' = 'description'): void {
    [removed, focusId.value] = [[], at === 'description' ? classId : undefined];
    isComplete.value = overview.library.isComplete;
    rows.value = overview.library.classes.map(
      ({ id, name, description = '', rules, documents, examples }) => ({
        id,
        name,
        description,
        draft: draftOf(rules),
        hasDocuments: documents + examples > 0,
      }),
    );
    edited.value = at === 'rules' ? rows.value.find(({ id }) => id === classId) : undefined;
  }

  /** A class that is there already takes the new description and rules, if there are any. */
  function add(classes: ListedClass[]): void {
    for (const { name, description, rules } of classes) {
      const same = rows.value?.find((row) => classKey(row.name) === classKey(name));
      if (same) same.description = description || same.description;
      else rows.value?.push({ name, description, draft: draftOf(rules) });
      if (same && rules) same.draft = draftOf(rules);
    }
  }

  function addReady(name: ReadyListName): void {
    if (!rows.value) open();
    // The person's own words stay.
    const described = new Set(rows.value!.flatMap((row) => (row.description ? classKey(row.name) : [])));
    add(readyList(name, settings.language).filter((ready) => !described.has(classKey(ready.name))));
  }

  async function addFile(path: string): Promise<void> {
    const sheets = await call('classList.sheets', { path });
    const read = async (sheet?: string): Promise<void> => add(await call('classList.read', { path, sheet }));
    if (sheets.length < 2) return read();
    await useQuestions().ask({
      title: t('classList.whichSheet'),
      action: t('classList.readSheet'),
      choices: sheets,
      chosen: sheets[0],
      save: read,
    });
  }

  /** What a row's rules are tried out beside: those of the other rows, as they are now. */
  const subjectOf = (row: Row): Omit<Input<'rules.preview'>, 'rules'> => ({
    label: row.name,
    classId: row.id,
    others: named.value.flatMap((other) =>
      other === row ? [] : { label: other.name, rules: readableRules(other.draft) ?? [] },
    ),
  });

  function remove(row: Row): void {
    if (row.id) removed.push(row.id);
    rows.value = rows.value!.filter((other) => other !== row);
  }

  async function save(): Promise<void> {
    const { classes, batches } = overview.library;
    if (named.value.length < 2 && !classes.length && !written()[0]?.rules?.length)
      throw new GuileiError('short-class-list', { count: named.value.length });
    if (isComplete.value !== overview.library.isComplete)
      await call('library.setComplete', { isComplete: isComplete.value });
    await useEdits().edit(call('classList.save', { classes: written(), removed }), () =>
      t('classList.saved'),
    );
    rows.value = undefined;
    if (batches.length && !overview.activeModel && isEnough.value) useNavigation().go('classify');
  }

  async function exportAs(format: SpreadsheetFormat): Promise<void> {
    const { base64 } = await call('classList.export', {
      classes: written(),
      format,
      language: settings.language,
    });
    saveFile(`${t('common.classes')}.${format}`, base64);
  }

  return {
    rows,
    isComplete,
    focusId,
    edited,
    subjectOf,
    listed,
    learnable,
    isEnough,
    named,
    open,
    add,
    addReady,
    addFile,
    remove,
    save,
    exportAs,
  };
});
