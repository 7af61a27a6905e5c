import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { SourceChoice, SourcePreview } from '../../../shared/sources';
import { call } from '../host';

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
