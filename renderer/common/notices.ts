import { defineStore } from 'pinia';
import { ref } from 'vue';
import { toGuileiError, type Failure } from '../../shared/errors';

/** The failure on show. It stays until it is dismissed or the user moves on. */
export const useNotices = defineStore('notices', () => {
  const failure = ref<Failure | null>(null);

  function report(error: unknown): void {
    failure.value = toGuileiError(error).failure;
  }

  return { failure, report };
});
