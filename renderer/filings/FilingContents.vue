<script setup lang="ts">
// The classes that a filing put files into. Choosing one lists its files.
import { computed, ref } from 'vue';
import { isVouched } from '../../shared/deciders';
import { shownClass } from '../../shared/classes/class-paths';
import VirtualList from '../common/components/VirtualList.vue';
import { baseName, count } from '../common/format';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { useOverview } from '../common/stores/overview';

/** More classes are shown only on request. */
const CLASSES_AT_FIRST = 12;

const props = defineProps<{ filingId: number; into: string }>();
const overview = useOverview();
const classes = useLatest(
  () => overview.revision,
  () => call('filings.classes', { filingId: props.filingId }),
);
const showsAll = ref(false);
const shown = computed(() => classes.value?.slice(0, showsAll.value ? Infinity : CLASSES_AT_FIRST) ?? []);

const chosenLabel = ref<string>();
const chosen = computed(() => classes.value?.find(({ label }) => label === chosenLabel.value));
const listed = useLatest(
  () => chosen.value,
  async ({ label, files: size }) => {
    const files = await call('filings.files', { filingId: props.filingId, label });
    return { files, unlisted: size - files.length };
  },
);

/** A file's folder within the target. */
const folderOf = (path: string): string => path.slice(props.into.length + 1, -baseName(path).length - 1);
</script>

<template>
  <div v-if="classes?.length" class="chips">
    <button
      v-for="{ label, name, files } in shown"
      :key="label"
      class="tag counted"
      :class="{ accent: label === chosenLabel }"
      :aria-expanded="label === chosenLabel"
      :title="$t('filings.showFiles', { name: shownClass(name) })"
      @click="chosenLabel = label === chosenLabel ? undefined : label"
    >
      <span class="clip">{{ shownClass(name) }}</span> <span class="muted">{{ count(files) }}</span>
    </button>
    <button v-if="shown.length < classes.length" class="tag muted" @click="showsAll = true">
      {{ $t('filings.moreClasses', { n: count(classes.length - shown.length) }) }}
    </button>
  </div>
  <template v-if="listed">
    <VirtualList
      v-slot="{ item: { path, decidedBy, isIntact } }"
      :key="chosenLabel"
      class="card"
      :items="listed.files"
      :row-height="30"
      role="list"
      tabindex="0"
    >
      <div class="file" role="listitem" :title="path">
        <span class="clip">{{ baseName(path) }}</span>
        <span v-if="isVouched(decidedBy)" class="tag accent">{{ $t('filing.confirmed') }}</span>
        <span v-if="decidedBy === 'rule'" class="tag">{{ $t('rules.says') }}</span>
        <span v-if="!isIntact" class="tag warning">{{ $t('filings.changed') }}</span>
        <span class="folder clip small muted">{{ folderOf(path) }}</span>
      </div>
    </VirtualList>
    <p v-if="listed.unlisted > 0" class="small muted">
      {{ $t('filings.unlisted', { n: count(listed.unlisted) }) }}
    </p>
  </template>
</template>

<style scoped>
button.tag:hover {
  color: var(--accent);
}
.card {
  max-height: 260px;
}
.file {
  gap: 8px;
  padding: 0 12px;
}
.file + .file {
  border-top: 1px solid var(--line-soft);
}
.folder {
  flex: none;
  max-width: 40%;
  margin-left: auto;
}
</style>
