<script setup lang="ts">
// A target that held other things before its first filing joins the library only when a person adds it.
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { call } from '../common/host';
import { useSourceChoice } from '../common/sources/store';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';

const props = defineProps<{ into: string }>();
const [overview, jobs] = [useOverview(), useJobs()];

const asFolder = (path: string): string => `${path.replaceAll('\\', '/').replace(/\/$/, '')}/`;
const isOutside = computed(() => {
  const { sources, batches } = overview.library;
  const into = asFolder(props.into);
  const paths = [...sources, ...batches].map(({ path }) => asFolder(path));
  return (
    !paths.some((path) => into.startsWith(path)) &&
    !sources.some(({ path }) => asFolder(path).startsWith(into))
  );
});

async function add(): Promise<void> {
  const choice = await useSourceChoice().ask(props.into, true);
  if (choice) await call('library.add', { path: props.into, choice });
}
</script>

<template>
  <p v-if="isOutside && !jobs.has('file', 'import')" class="small muted">
    {{ $t('filings.outside') }}
    <NButton text size="tiny" type="primary" @click="add">{{ $t('filings.addTarget') }}</NButton>
  </p>
</template>
