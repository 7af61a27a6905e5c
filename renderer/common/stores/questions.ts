import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import { useOverview } from './overview';

export interface Question {
  title: string;
  text?: string;
  /** The name of the button that says yes. */
  action: string;
  /** Asks for a name, starting from this one. */
  name?: string;
  /** Asks for one of these. */
  choices?: string[];
  /** The choice to start from. */
  chosen?: string;
  /** A name that is none of the choices may be typed too. */
  allowsNew?: boolean;
  /** Runs before the dialog closes. If it fails, the dialog stays open with the failure and what was typed. */
  save?: (answer: string) => Promise<unknown>;
}

export const useQuestions = defineStore('questions', () => {
  const open = shallowRef<Question & { answer(text: string | null): void }>();

  // A question is about the library that was open when it was asked.
  const overview = useOverview();
  watch(
    () => overview.library.path,
    () => open.value?.answer(null),
    { flush: 'sync' },
  );

  /** Null if the user gives up; otherwise the name or choice, if one was asked for. */
  async function ask(question: Question): Promise<string | null> {
    const text = await new Promise<string | null>((answer) => (open.value = { ...question, answer }));
    open.value = undefined;
    return text;
  }

  const confirm = async (question: Question): Promise<boolean> => (await ask(question)) !== null;

  return { open, ask, confirm };
});
