<script setup lang="ts">
// A document's identical files and versions, the newest first.
import { FolderSearch } from '@lucide/vue';
import { computed } from 'vue';
import IconButton from '../../components/IconButton.vue';
import { baseName, count, dateTime, isoDate } from '../../format';
import { call } from '../../host';
import { useLatest } from '../../latest';

const props = defineProps<{ documentId: number }>();
const files = useLatest(
  () => props.documentId,
  (documentId) => call('documents.copies', { documentId }),
);
const ownFolder = computed(() => files.value?.find(({ id }) => id === props.documentId)?.folder);
const hasVersions = computed(() => files.value?.some(({ kind }) => kind === 'older'));
</script>

<template>
  <details v-if="files && files.length > 1" class="small" :open="files.length <= 5">
    <summary class="muted">
      {{ $t(hasVersions ? 'copies.versions' : 'copies.identical', { n: count(files.length) }) }}
    </summary>
    <p v-for="{ id, name, folder, kind, changedAt } in files" :key="id" class="actions">
      <span class="tag" :class="{ accent: kind === 'newest' }">{{ $t(`copies.kinds.${kind}`) }}</span>
      <span class="name clip" :class="{ own: id === documentId }" :title="name"
        ><bdi>{{ name }}</bdi></span
      >
      <span class="grow clip muted" :title="folder">{{ folder === ownFolder ? '' : baseName(folder) }}</span>
      <span class="time number muted" :title="dateTime(changedAt)">{{ isoDate(changedAt) }}</span>
      <IconButton
        :icon="FolderSearch"
        :label="$t('common.showInFolder')"
        @click="call('documents.show', { documentId: id, inFolder: true })"
      />
    </p>
  </details>
</template>

<style scoped>
details {
  margin: 8px 0;
}
summary {
  cursor: pointer;
}
.tag {
  flex: none;
  justify-content: center;
  min-width: 5.2em;
  text-align: center;
}
/* A long name loses its start, since its end says which version it is. */
.name {
  direction: rtl;
  flex: 0 1 auto;
}
.own {
  font-weight: 600;
}
.grow {
  flex-basis: 0;
}
.time {
  flex: none;
}
</style>
