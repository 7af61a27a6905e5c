<script setup lang="ts">
// Under a document's name: its fields, and the way to correct them.
import { Pencil, UserCheck } from '@lucide/vue';
import { computed, ref } from 'vue';
import { FIELD_NAMES, type FieldName, type Fields } from '../../../../shared/fields';
import IconButton from '../../components/IconButton.vue';
import { call } from '../../host';
import { useLatest } from '../../latest';
import { useOverview } from '../../stores/overview';
import { fieldText } from './field-text';
import FieldsDialog from './FieldsDialog.vue';

/** `listed` are shown until the rest has come, so that the text below does not jump. */
const props = defineProps<{ documentId: number; name: string; listed?: Fields }>();
const overview = useOverview();
const stored = useLatest(
  () => `${props.documentId} ${overview.revision}`,
  () => call('fields.of', { documentId: props.documentId }),
);
const isOpen = ref(false);
/** A title that only repeats the name above it is left out. */
const repeatsName = (field: FieldName, text: string): boolean =>
  field === 'title' && props.name.replace(/\.\w+$/, '') === text;
/** A correction stays when the file is edited, so what the file says now is shown beside it. */
const filled = computed(() =>
  FIELD_NAMES.map((name) => {
    const text = fieldText(stored.value?.fields ?? props.listed ?? {}, name);
    const found = fieldText(stored.value?.found ?? {}, name);
    return { name, text, overruled: found === text ? '' : found };
  }).filter(({ name, text, overruled }) => overruled || (text && !repeatsName(name, text))),
);
</script>

<template>
  <div class="fields small">
    <template v-if="filled.length">
      <dl class="grow">
        <div v-for="{ name, text, overruled } in filled" :key="name">
          <dt class="muted">{{ $t(`fields.names.${name}`) }}</dt>
          <dd>{{ text || '–' }}</dd>
          <dd v-if="stored?.corrected.includes(name)" class="corrected" :title="$t('fields.corrected')">
            <UserCheck :size="12" />
          </dd>
          <dd v-if="overruled" class="muted">{{ $t('fields.found', { value: overruled }) }}</dd>
        </div>
      </dl>
      <IconButton :icon="Pencil" :label="$t('fields.correct')" @click="isOpen = true" />
    </template>
    <button v-else class="add muted" @click="isOpen = true">
      <Pencil :size="12" />{{ $t('fields.add') }}
    </button>
    <FieldsDialog
      v-if="isOpen && stored"
      v-bind="{ documentId, name }"
      :stored="stored"
      @close="isOpen = false"
    />
  </div>
</template>

<style scoped>
.fields {
  display: flex;
  gap: 8px;
  min-height: 22px;
  margin-top: 4px;
}
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  margin: 2px 0 0;
}
dl > div {
  display: flex;
  gap: 6px;
  align-items: baseline;
}
dt {
  flex: none;
}
dd {
  margin: 0;
  font-variant-numeric: tabular-nums;
}
.corrected {
  display: flex;
  align-self: center;
  color: var(--accent);
}
.add {
  display: flex;
  gap: 6px;
  align-items: center;
}
.add:hover {
  color: var(--accent);
}
</style>
