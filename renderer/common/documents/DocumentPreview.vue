<script setup lang="ts">
import { ExternalLink, FolderSearch } from '@lucide/vue';
import { nextTick, useTemplateRef, watch } from 'vue';
import type { DocumentRow } from '../../../shared/library';
import { confidence, count, documentName } from '../format';
import { call } from '../host';
import IconButton from '../components/IconButton.vue';
import { useLatest } from '../latest';
import MarkedText from './MarkedText.vue';

type Row = Pick<DocumentRow, 'id' | 'name' | 'row' | 'label'> & Partial<DocumentRow>;

const props = defineProps<{ row: Row | undefined; search?: string }>();
const emit = defineEmits<{ show: [documentId: number | undefined] }>();
const shown = useLatest(
  () => props.row,
  async (row) => ({
    predicted: null,
    confidence: null,
    familiar: true,
    ...row,
    ...(await call('documents.text', { documentId: row.id, search: props.search })),
  }),
);
const frame = useTemplateRef<HTMLElement>('frame');
const show = (inFolder: boolean): Promise<void> =>
  call('documents.show', { documentId: shown.value!.id, inFolder });

watch(
  () => `${shown.value?.id} ${shown.value?.hits[0]?.start}`,
  async () => {
    emit('show', shown.value?.id);
    await nextTick();
    frame.value?.querySelector('.hit')?.scrollIntoView({ block: 'nearest' });
  },
);
</script>

<template>
  <div ref="frame">
    <article v-if="shown" class="reading" :key="shown.id" tabindex="0">
      <header>
        <h3 class="grow">{{ documentName(shown) }}</h3>
        <IconButton :icon="ExternalLink" :label="$t('common.openFile')" @click="show(false)" />
        <IconButton :icon="FolderSearch" :label="$t('common.showInFolder')" @click="show(true)" />
      </header>
      <p class="path small muted">
        {{ shown.filedTo ? $t('common.filedTo', { path: shown.filedTo }) : shown.path }}
      </p>
      <dl v-if="shown.label || shown.predicted" class="small">
        <template v-if="shown.label">
          <dt>{{ $t('common.yourClass') }}</dt>
          <dd class="tag clip">{{ shown.label }}</dd>
        </template>
        <template v-if="shown.predicted">
          <dt>{{ $t('common.modelSays') }}</dt>
          <dd class="tag accent clip">{{ shown.predicted }}</dd>
          <dd v-if="shown.confidence !== null" class="muted">
            {{ $t('common.likely', { share: confidence(shown.confidence) }) }}
          </dd>
        </template>
      </dl>
      <p v-if="shown.missing" class="caution small">{{ $t('library.help.missing') }}</p>
      <p v-if="!shown.familiar && !shown.label" class="caution small">{{ $t('common.unfamiliarText') }}</p>
      <p v-if="shown.reason" class="document-text muted">{{ $t(`unreadable.${shown.reason}.help`) }}</p>
      <slot v-else :row="shown" :text="shown.text" :hits="shown.hits">
        <MarkedText class="document-text" :text="shown.text" :marks="shown.hits" />
      </slot>
      <p v-if="shown.text.length < shown.characters" class="small muted">
        {{ $t('common.cutShort', { n: count(shown.characters) }) }}
      </p>
    </article>
  </div>
</template>

<style scoped>
header {
  display: flex;
  gap: 2px;
}
dl {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 8px;
  margin-top: 10px;
}
dt {
  color: var(--muted);
}
.tag {
  max-width: 100%;
}
dd + dt {
  margin-left: 8px;
}
</style>
