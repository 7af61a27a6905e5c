<script setup lang="ts">
import type { DocumentRow } from '../../shared/library';
import { confidence, count, documentName } from './format';
import { call } from './host';
import { useLatest } from './latest';

const props = defineProps<{ row: DocumentRow | undefined }>();
const shown = useLatest(
  () => props.row,
  async (row) => ({ ...row, ...(await call('documents.text', { documentId: row.id })) }),
);
</script>

<template>
  <div class="frame">
    <article v-if="shown" :key="shown.id" tabindex="0">
      <h3>{{ documentName(shown) }}</h3>
      <p class="small muted">{{ shown.path }}</p>
      <dl v-if="shown.label || shown.predicted" class="small">
        <template v-if="shown.label">
          <dt>{{ $t('common.yourClass') }}</dt>
          <dd class="tag clip">{{ shown.label }}</dd>
        </template>
        <template v-if="shown.predicted">
          <dt>{{ $t('common.modelSays') }}</dt>
          <dd class="tag accent clip">{{ shown.predicted }}</dd>
          <dd class="muted">{{ $t('common.likely', { share: confidence(shown.confidence!) }) }}</dd>
        </template>
      </dl>
      <p v-if="!shown.familiar" class="caution small">{{ $t('common.unfamiliarText') }}</p>
      <p v-if="shown.reason" class="document-text muted">{{ $t(`reasons.${shown.reason}.help`) }}</p>
      <slot v-else :document-id="shown.id" :text="shown.text">
        <p class="document-text">{{ shown.text }}</p>
      </slot>
      <p v-if="shown.text.length < shown.characters" class="small muted">
        {{ $t('common.cutShort', { n: count(shown.characters) }) }}
      </p>
    </article>
  </div>
</template>

<style scoped>
article {
  height: 100%;
  padding: 16px 20px;
  overflow: auto;
  overflow-wrap: anywhere;
  outline-offset: -2px;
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
dd + dt {
  margin-left: 8px;
}
.caution {
  margin-top: 10px;
}
:deep(.document-text) {
  margin: 12px 0;
  padding-top: 12px;
  border-top: 1px solid var(--line-soft);
  line-height: 1.8;
  white-space: pre-wrap;
}
</style>
