import type { ClassSummary } from '../../../shared/library';
import { useEdits } from './edits';
import { call } from '../host';
import { useOverview } from '../stores/overview';
import { useQuestions } from '../stores/questions';
import { i18n } from '../../locales';

const { t } = i18n.global;

export async function createClass(): Promise<void> {
  await useQuestions().ask({
    title: t('classes.create'),
    action: t('classes.make'),
    name: '',
    save: (name) => useEdits().edit(call('classes.create', { name }), t('edits.created', { name })),
  });
}

export async function renameClass({ id, name: old }: ClassSummary): Promise<void> {
  await useQuestions().ask({
    title: t('common.renameTitle', { name: old }),
    text: t('classes.renameText'),
    action: t('common.save'),
    name: old,
    save: (name) =>
      useEdits().edit(call('classes.rename', { classId: id, name }), t('edits.renamed', { name })),
  });
}

export async function mergeClass(from: ClassSummary): Promise<void> {
  const others = useOverview().library.classes.filter(({ id }) => id !== from.id);
  const name = await useQuestions().ask({
    title: t('classes.mergeTitle', { name: from.name }),
    text: t('classes.mergeText'),
    action: t('classes.doMerge'),
    choices: others.map(({ name }) => name),
  });
  if (name)
    await useEdits().merge(
      from,
      others.find((other) => other.name === name)!,
    );
}

export function deleteClass({ id, name }: ClassSummary): Promise<void> {
  return useEdits().edit(call('classes.delete', { classId: id }), t('edits.deleted', { name }));
}
