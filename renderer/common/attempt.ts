import { ref, shallowRef, type Ref } from 'vue';
import { toGuileiError, type Failure } from '../../shared/errors';

interface Attempt {
  isBusy: Ref<boolean>;
  failure: Ref<Failure | undefined>;
  attempt: (work: () => Promise<void>) => Promise<void>;
}

/** For a dialog that stays open while its work runs, and shows a failure itself. */
export function useAttempt(): Attempt {
  const isBusy = ref(false);
  const failure = shallowRef<Failure>();

  async function attempt(work: () => Promise<void>): Promise<void> {
    [isBusy.value, failure.value] = [true, undefined];
    try {
      await work();
    } catch (error) {
      failure.value = toGuileiError(error).failure;
    } finally {
      isBusy.value = false;
    }
  }

  return { isBusy, failure, attempt };
}
