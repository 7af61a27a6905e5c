<script setup lang="ts">
// The line above a batch's list: what its tab means or, with a class chosen, that filter and the way to accept it.
import { X } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed, onBeforeUnmount, onMounted, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useEdits, type Edit } from '../common/documents/edits';
import { count } from '../common/format';
import { call } from '../common/host';
import { ALT_KEY } from '../common/keyboard';
import { useFilters } from './filters';
import { useClassify } from './store';

const props = defineProps<{ listed: number; precision: number; onEdit: (edit: Edit) => unknown }>();
const { t } = useI18n();
const [store, filters] = [useClassify(), useFilters()];
const canAccept = computed(
  () => props.listed > 0 && store.status !== 'confirmed' && store.status !== 'unreadable',
);
const isAccepting = ref(false);

async function accept(): Promise<void> {
  isAccepting.value = true;
  await filters.accept().finally(() => (isAccepting.value = false));
}

const fitsNone = (): unknown =>
  props.onEdit((ids) =>
    useEdits().edit(call('documents.label', { ids, name: null }), () => t('review.markedNone'), { ids }),
  );

function onKey(event: KeyboardEvent): void {
  if (!event.altKey || event.code !== 'Digit0' || event.repeat || store.status !== 'unsure') return;
  event.preventDefault();
  fitsNone();
}
onMounted(() => window.addEventListener('keydown', onKey));
onBeforeUnmount(() => window.removeEventListener('keydown', onKey));
</script>

<template>
  <div v-if="filters.label !== undefined" class="meaning actions">
    <button
      class="filter tag accent"
      :title="$t('batch.anyClass')"
      :aria-label="$t('batch.anyClass')"
      @click="filters.label = undefined"
    >
      <span class="clip">{{ filters.label }}</span><X :size="12" />
    </button>
    <span class="grow"></span>
    <NButton
      v-if="canAccept"
      size="tiny"
      type="primary"
      :title="$t('batch.acceptHelp')"
      :loading="isAccepting"
      @click="accept"
    >
      {{ $t('batch.accept', { n: count(listed) }, listed) }}
    </NButton>
  </div>
  <div v-else-if="filters.isNarrowed && !listed" class="meaning actions">
    <NButton text size="tiny" type="primary" @click="filters.clear">{{ $t('batch.clearFilters') }}</NButton>
  </div>
  <p v-else-if="listed" class="meaning actions muted">
    <span class="grow">{{
      $t(
        store.status === 'sure' && !store.batch?.modelId ? 'rules.sureHelp' : `classify.${store.status}.help`,
        { n: precision },
      )
    }}</span>
    <NButton
      v-if="store.status === 'unsure'"
      size="tiny"
      quaternary
      :title="`${ALT_KEY}0`"
      @click="fitsNone"
      >{{ $t('review.fitsNone') }}</NButton
    >
  </p>
</template>

<style scoped>
.meaning {
  min-height: 35px;
  padding: 6px 12px;
}
.filter {
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  gap: 4px;
  min-width: 0;
  max-width: none;
  padding-right: 4px;
}
</style>
