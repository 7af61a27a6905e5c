<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { joinLabels, labelsOf, shownLabels, toggled } from '../../../../shared/classes/label-sets';
import type { DocumentRow } from '../../../../shared/library';
import ActionMenu from '../../components/ActionMenu.vue';
import IconButton from '../../components/IconButton.vue';
import { count } from '../../format';
import { ALT_KEY, isComposing } from '../../keyboard';
import { useEdits } from '../edits';
import type { Suggestion } from '../standing';
import ChoiceButton from './ChoiceButton.vue';
import ClassFinder from './ClassFinder.vue';
import LabelDraft from './LabelDraft.vue';

/** It acts on the picked documents or, with none, on the one being read. `suggestions` are for that one. */
const props = defineProps<{
  row: DocumentRow | undefined;
  suggestions: Suggestion[];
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
/** Several classes are put together here and saved as one edit, since a labelled document may leave its list. */
const draft = ref<string[]>();
/** The suggestion that Enter accepts, or −1. */
const marked = computed(() => moved.value ?? (props.favoursFirst && !draft.value ? 0 : -1));
watch([() => props.row?.id, () => picked.value.size], () => (moved.value = draft.value = undefined));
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

const label = (names: string[]): Promise<void> => apply((ids) => edits.label(ids, names));

/** It starts from the classes that the document is shown with; in a tie, from none. */
function openDraft(): void {
  if (props.row) draft.value ??= props.favoursFirst ? shownLabels(props.row) : labelsOf(props.row);
  finder.value?.focus();
}

async function saveDraft(): Promise<void> {
  await label(draft.value!);
  draft.value = undefined;
}

/** The chosen classes replace the document's, unless `keepsOthers` or a draft is open: one is then added or taken away. */
function choose(names: string[], keepsOthers: boolean): unknown {
  if (!keepsOthers && !draft.value) return label(names);
  if (picked.value.size) return apply((ids) => edits.toggle(ids, names[0]!));
  const wasOpen = Boolean(draft.value);
  openDraft();
  const next = names.length > 1 ? names : toggled(draft.value ?? [], names[0]!);
  // To begin with a document's only class, or with one of the model's guesses, is to start a set from that class.
  const isGuess = !props.row?.label && draft.value?.includes(names[0]!);
  if (draft.value) draft.value = !wasOpen && (isGuess || !next.length) ? names : next;
  return (moved.value = undefined);
}

function onEnter(withShift: boolean): unknown {
  if (picked.value.size) return withShift ? undefined : apply(edits.confirm);
  if (moved.value === undefined && (draft.value || withShift))
    return draft.value && !withShift ? saveDraft() : openDraft();
  return accept(marked.value, withShift);
}

function accept(position: number, keepsOthers: boolean): unknown {
  const suggestion = offered.value[position];
  return suggestion && choose(labelsOf(suggestion), keepsOthers);
}

/** What a key does, if anything. No key that types a character is a shortcut: a class's name may start with any. */
function actionOf({ key, code, altKey, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  // By its place on the keyboard, since Alt changes the character on some layouts.
  if (altKey) return /^Digit[1-4]$/.test(code) ? () => accept(Number(code.at(-1)) - 1, shiftKey) : undefined;
  if (key === 'Enter') return () => onEnter(shiftKey);
  if (key === 'Escape' && draft.value) return () => (moved.value = draft.value = undefined);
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
  <LabelDraft
    v-if="draft"
    :labels="draft"
    :on-take="(name) => choose([name], true)"
    :on-save="saveDraft"
    :on-cancel="() => (draft = undefined)"
  />
  <div class="label-bar" role="toolbar" :aria-label="$t('edits.bar')">
    <template v-if="picked.size">
      <strong class="number">{{ $t('edits.selected', { n: count(picked.size) }) }}</strong>
      <NButton size="small" quaternary @click="picked = new Set()">{{ $t('edits.selectNone') }}</NButton>
      <NButton size="small" type="primary" :title="$t('edits.confirmHelp')" @click="apply(edits.confirm)">{{
        $t('edits.confirm')
      }}</NButton>
    </template>
    <ChoiceButton
      v-for="(suggestion, position) in offered"
      :key="position"
      :keys="position === marked ? '↵' : `${ALT_KEY}${position + 1}`"
      :name="joinLabels(labelsOf(suggestion))"
      :note="suggestion.note"
      :is-marked="position === marked"
      :title="`${joinLabels(labelsOf(suggestion))} (${ALT_KEY}${position + 1})`"
      @click="accept(position, $event.shiftKey)"
    />
    <div class="rest">
      <ClassFinder
        ref="finder"
        :on-choose="(name, keepsOthers) => choose([name], keepsOthers)"
        :on-idle-key="onIdleKey"
        :hint="draft ? undefined : $t('edits.keepOthers')"
      />
      <IconButton v-if="!picked.size" :icon="ListPlus" :label="$t('edits.several')" @click="openDraft" />
      <ActionMenu
        :label="$t('edits.more')"
        :actions="[
          [$t('edits.selectAll'), onPickAll],
          [$t('edits.unlabel'), () => label([])],
          [$t('edits.remove'), () => apply(edits.remove)],
        ]"
      />
    </div>
  </div>
</template>

<style scoped>
strong {
  margin-left: 4px;
}
.rest {
  display: flex;
  flex: 1 1 230px;
  align-items: center;
  gap: 8px;
}
</style>
