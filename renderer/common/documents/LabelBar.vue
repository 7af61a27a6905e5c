<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed, useTemplateRef } from 'vue';
import type { DocumentRow } from '../../../shared/library';
import ActionMenu from '../components/ActionMenu.vue';
import ClassFinder from './ClassFinder.vue';
import { useEdits } from './edits';
import { count } from '../format';

/** It acts on the picked documents or, with none, on the one being read. `suggestions` are for that one. */
const props = defineProps<{
  row: DocumentRow | undefined;
  suggestions: { label: string; note?: string }[];
  onListKey: (event: KeyboardEvent) => unknown;
  onPickAll: () => unknown;
  /** For a list that keeps a document once it is labelled. */
  stepsOn: boolean;
}>();
const picked = defineModel<ReadonlySet<number>>('picked', { required: true });
const edits = useEdits();
const finder = useTemplateRef<{ focus(): void }>('finder');

const offered = computed(() => (picked.value.size ? [] : props.suggestions));
/** Until the list has moved on, a second key would fall on the same document. */
let handled: DocumentRow | undefined;

async function apply(edit: (ids: number[]) => Promise<void>): Promise<void> {
  const { row } = props;
  const ids = picked.value.size ? [...picked.value] : row && row !== handled ? [row.id] : [];
  if (!ids.length) return;
  handled = row;
  try {
    await edit(ids);
    if (props.stepsOn && !picked.value.size)
      props.onListKey(new KeyboardEvent('keydown', { key: 'ArrowDown' }));
    picked.value = new Set();
  } catch (error) {
    handled = undefined;
    throw error;
  }
}

const label = (name: string | null): Promise<void> => apply((ids) => edits.label(ids, name));

async function onKey(event: KeyboardEvent): Promise<void> {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  const isPlain = !ctrlKey && !metaKey && !altKey;
  const isDigit = /^[1-3]$/.test(key) && !picked.value.size && props.suggestions.length > 0;
  if (isPlain && (isDigit || key === 'Enter' || key === 'Delete')) {
    event.preventDefault();
    const suggestion = offered.value[key === 'Enter' ? 0 : Number(key) - 1];
    // A key held down must not confirm documents that nobody has seen.
    if (repeat) return;
    if (key === 'Delete') await apply(edits.remove);
    else if (key === 'Enter' && picked.value.size) await apply(edits.confirm);
    else if (suggestion) await label(suggestion.label);
  } else if (isPlain && ((key.length === 1 && key !== ' ') || key === 'Process')) finder.value?.focus();
}

async function onIdleKey(event: KeyboardEvent): Promise<void> {
  await Promise.all([onKey(event), props.onListKey(event)]);
}

defineExpose({ onKey, focus: () => finder.value?.focus() });
</script>

<template>
  <div class="bar" role="toolbar" :aria-label="$t('edits.bar')">
    <template v-if="picked.size">
      <strong class="number">{{ $t('edits.selected', { n: count(picked.size) }) }}</strong>
      <NButton size="small" quaternary @click="picked = new Set()">{{ $t('edits.selectNone') }}</NButton>
      <NButton size="small" :title="$t('edits.confirmHelp')" @click="apply(edits.confirm)">{{
        $t('edits.confirm')
      }}</NButton>
    </template>
    <button
      v-for="({ label: name, note }, position) in offered"
      :key="position"
      class="choice"
      :class="{ first: !position }"
      :title="name"
      @mousedown.prevent
      @click="label(name)"
    >
      <kbd>{{ position ? position + 1 : '1 ↵' }}</kbd>
      <span class="clip">{{ name }}</span>
      <span v-if="note" class="small number">{{ note }}</span>
    </button>
    <ClassFinder ref="finder" :on-choose="label" :on-idle-key="onIdleKey" />
    <ActionMenu
      :label="$t('edits.more')"
      :actions="[
        [$t('edits.selectAll'), onPickAll],
        [$t('edits.unlabel'), () => label(null)],
        [$t('edits.remove'), () => apply(edits.remove)],
      ]"
    />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 8px;
  padding: 8px 12px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}
.choice {
  display: flex;
  align-items: center;
  gap: 6px;
  max-width: 200px;
  height: 28px;
  padding: 0 10px 0 5px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--surface);
}
.choice:hover,
.first {
  border-color: var(--accent);
}
.choice .small {
  color: var(--muted);
}
kbd {
  flex: none;
  padding: 0 5px;
  border-radius: 4px;
  background: var(--hover);
  color: var(--muted);
  font: inherit;
  font-size: 11px;
}
</style>
