<script setup lang="ts">
// The last failure. It leaves when it is no longer true, or when the user goes on to something else.
import { NAlert } from 'naive-ui';
import { onBeforeUnmount, onMounted, watch } from 'vue';
import type { ErrorCode } from '../../shared/errors';
import { failureText } from '../common/format';
import { useJobs } from '../common/stores/jobs';
import { useNotices } from '../common/stores/notices';
import { useOverview } from '../common/stores/overview';

const [notices, jobs, overview] = [useNotices(), useJobs(), useOverview()];

/** Clears a failure of that code when its cause ends. */
function lastsWhile(code: ErrorCode, isTrue: () => boolean): void {
  watch(isTrue, (still) => {
    if (!still && notices.failure?.code === code) notices.failure = null;
  });
}
lastsWhile('busy', () => jobs.unfinished.length > 0);
lastsWhile('no-model', () => !overview.activeModel);
lastsWhile('offline', () =>
  [...overview.library.sources, ...overview.library.batches].some(({ offline }) => offline),
);

/** A click on any button clears the failure. This runs before the button's own handler, which may fail anew. */
function onClick({ target }: MouseEvent): void {
  const isAction = (target as Element).closest(':is(main, [role=dialog]) button');
  if (isAction && notices.failure?.code !== 'disconnected') notices.failure = null;
}
onMounted(() => window.addEventListener('click', onClick, true));
onBeforeUnmount(() => window.removeEventListener('click', onClick, true));
</script>

<template>
  <NAlert v-if="notices.failure" class="failure" type="error" closable @close="notices.failure = null">
    {{ failureText(notices.failure) }}
  </NAlert>
</template>

<style scoped>
.failure {
  position: absolute;
  inset: auto 0 60px;
  z-index: 10;
  width: min(680px, 90%);
  margin: auto;
  background: var(--surface);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}
</style>
