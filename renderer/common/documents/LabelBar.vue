<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { DocumentRow } from '../../../shared/library';
import ActionMenu from '../components/ActionMenu.vue';
import ClassFinder from './ClassFinder.vue';
import { useEdits } from './edits';
import { count } from '../format';
import { ALT_KEY, isComposing } from '../keyboard';

/** It acts on the picked documents or, with none, on the one being read. `suggestions` are for that one. */
const props = defineProps<{
  row: DocumentRow | undefined;
  suggestions: { label: string; note?: string }[];
  /** False for a tie: Enter then accepts nothing until the user marks a suggestion. */
  favoursFirst: boolean;
  onListKey: (event: KeyboardEvent) => unknown;
  onPickAll: () => unknown;
  /** Moves to the next row after labelling, for lists that a labelled document does not leave. */
  stepsOn: boolean;
}>();
const picked = defineModel<ReadonlySet<number>>('picked', { required: true });
const edits = useEdits();
const finder = useTemplateRef<{ focus(): void }>('finder');

const offered = computed(() => (picked.value.size ? [] : props.suggestions));
/** The suggestion that the user marked with the arrow keys. */
const moved = ref<number>();
/** The suggestion that Enter accepts, or −1. */
const marked = computed(() => moved.value ?? (props.favoursFirst ? 0 : -1));
watch(
  () => props.row?.id,
  () => (moved.value = undefined),
);
/** The document just labelled. Keys are ignored until the list has moved on, or they would label it again. */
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

/** What a key does, if anything. No key that types a character is a shortcut: a class's name may start with any. */
function actionOf({ key, code, altKey }: KeyboardEvent): (() => unknown) | undefined {
  const accept = (position: number) => (): unknown =>
    offered.value[position] && label(offered.value[position].label);
  // By its place on the keyboard, since Alt changes the character on some layouts.
  if (altKey) return /^Digit[1-3]$/.test(code) ? accept(Number(code.at(-1)) - 1) : undefined;
  if (key === 'Enter') return picked.value.size ? () => apply(edits.confirm) : accept(marked.value);
  if (key === 'Delete') return () => apply(edits.remove);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step) return undefined;
  return () => (moved.value = Math.max(0, Math.min(marked.value + step, offered.value.length - 1)));
}

async function onKey(event: KeyboardEvent): Promise<void> {
  if (event.ctrlKey || event.metaKey) return;
  const action = isComposing(event) ? undefined : actionOf(event);
  if (action) {
    event.preventDefault();
    // A key held down must not confirm documents that nobody has seen.
    if (!event.repeat) await action();
  } else if (isComposing(event) || /^\S$/u.test(event.key)) finder.value?.focus();
}

async function onIdleKey(event: KeyboardEvent): Promise<void> {
  await Promise.all([onKey(event), props.onListKey(event)]);
}

defineExpose({ onKey, onIdleKey, focus: () => finder.value?.focus() });
</script>

<template>
  <div class="bar" role="toolbar" :aria-label="$t('edits.bar')">
    <template v-if="picked.size">
      <strong class="number">{{ $t('edits.selected', { n: count(picked.size) }) }}</strong>
      <NButton size="small" quaternary @click="picked = new Set()">{{ $t('edits.selectNone') }}</NButton>
      <NButton size="small" type="primary" :title="$t('edits.confirmHelp')" @click="apply(edits.confirm)">{{
        $t('edits.confirm')
      }}</NButton>
    </template>
    <button
      v-for="({ label: name, note }, position) in offered"
      :key="position"
      class="choice"
      :class="{ marked: position === marked }"
      :title="`${name} (${ALT_KEY}${position + 1})`"
      @mousedown.prevent
      @click="label(name)"
    >
      <kbd>{{ position === marked ? '↵' : `${ALT_KEY}${position + 1}` }}</kbd>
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
strong {
  margin-left: 4px;
}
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
  min-width: 0;
  max-width: 220px;
  height: 28px;
  padding: 0 10px 0 5px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--surface);
}
.choice:hover,
.marked {
  border-color: var(--accent);
}
.marked {
  background: var(--accent-wash);
}
.choice .small {
  flex: none;
  color: var(--muted);
}
kbd {
  flex: none;
  min-width: 38px;
  padding: 0 4px;
  text-align: center;
  border-radius: 4px;
  background: var(--hover);
  color: var(--muted);
  font: inherit;
  font-size: 11px;
}
</style>
