import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { SourceChoice, SourcePreview } from '../../../shared/sources';
import { i18n } from '../../locales';
import { call } from '../host';
import { useQuestions } from '../stores/questions';

interface Question {
  path: string;
  needsLabel: boolean;
  preview: SourcePreview;
  answer(choice: SourceChoice | null): void;
}

/** Asks how a folder or table is to be read, where there is more than one way. */
export const useSourceChoice = defineStore('source-choice', () => {
  const question = shallowRef<Question>();

  /** Null if the user gives up. */
  async function ask(path: string, needsLabel: boolean): Promise<SourceChoice | null> {
    const preview = await call('library.preview', { path, needsLabel });
    if (preview.kind === 'file' || (preview.kind === 'folder' && preview.levels.length < 2)) return {};
    const choice = await new Promise<SourceChoice | null>(
      (answer) => (question.value = { path, needsLabel, preview, answer }),
    );
    question.value = undefined;
    return choice;
  }

  return { question, ask };
});

/** Where a path holds a source that has moved, offers to relink that instead of adding it again. Says whether it does. */
export async function offerRelinking(path: string, isBatch: boolean): Promise<boolean> {
  const { t } = i18n.global;
  const moved = await call('library.findMoved', { path, isBatch });
  if (!moved) return false;
  const answer = await useQuestions().ask({
    title: t('sources.movedTitle', { name: moved.name }),
    text: t('sources.movedText', { from: moved.path, to: path }),
    action: t('sources.doRelink'),
  });
  if (answer !== null) await call('library.relink', { sourceId: moved.id, path });
  return true;
}
