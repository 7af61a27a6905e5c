<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { joinLabels, labelsOf, shownLabels, toggled } from '../../../../shared/classes/label-sets';
import type { DocumentRow } from '../../../../shared/library';
import ActionMenu from '../../components/ActionMenu.vue';
import IconButton from '../../components/IconButton.vue';
import { count } from '../../format';
import { useEdits, type Edit } from '../edits';
import { hasFavourite, type Certainty, type Suggestion } from '../certainty';
import BarFrame from './BarFrame.vue';
import ChoiceButton from './ChoiceButton.vue';
import ClassFinder from './ClassFinder.vue';
import LabelDraft from './LabelDraft.vue';
import { choiceOf, takeKey, type Refusal } from './review-keys';

/** It acts on the picked documents or, with none, on the one being read. `suggestions` are for that one. */
const props = defineProps<{
  row: DocumentRow | undefined;
  suggestions: Suggestion[];
  /** Of the prediction for `row`. In a tie, Enter accepts nothing until the user marks a suggestion. */
  certainty?: Certainty;
  onListKey: (event: KeyboardEvent) => unknown;
  onPickAll: () => unknown;
  /** Further entries of its menu, for the whole list. */
  listActions: [name: string, run: () => unknown][];
  /** Moves to the next row after labelling, for lists that a labelled document does not leave. */
  stepsOn: boolean;
}>();
const picked = defineModel<ReadonlySet<number>>('picked', { required: true });
const edits = useEdits();
const finder = useTemplateRef<{ focus(): void }>('finder');
const frame = useTemplateRef<{ refuse(cause: Refusal): false }>('frame');
const refuse = (cause: Refusal): false => frame.value!.refuse(cause);

const favoursFirst = computed(() => !props.certainty || hasFavourite(props.certainty));
const offered = computed(() => (picked.value.size ? [] : props.suggestions));
/** The suggestion that the user marked with the arrow keys. */
const moved = ref<number>();
/** Several classes are put together here and saved as one edit, since a labelled document may leave its list. */
const draft = ref<string[]>();
/** The suggestion that Enter accepts, or −1. */
const marked = computed(() => moved.value ?? (favoursFirst.value && !draft.value ? 0 : -1));
watch([() => props.row?.id, () => picked.value.size], () => (moved.value = draft.value = undefined));
/** The document just labelled. Keys are refused until the list has moved on, or they would label it again. */
let handled: DocumentRow | undefined;

const isLoading = (): boolean => !picked.value.size && (!props.row || props.row === handled);

const apply = (edit: Edit): false | Promise<void> => (isLoading() ? refuse('loading') : carryOut(edit));

async function carryOut(edit: Edit): Promise<void> {
  const ids = picked.value.size ? [...picked.value] : [props.row!.id];
  handled = props.row;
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

const label = (names: string[]): false | Promise<void> => apply((ids) => edits.label(ids, names));

/** It starts from the classes that the document is shown with; in a tie, from none. */
function openDraft(): void {
  if (props.row) draft.value ??= favoursFirst.value ? shownLabels(props.row) : labelsOf(props.row);
  finder.value?.focus();
}

async function saveDraft(): Promise<void> {
  if ((await label(draft.value!)) !== false) draft.value = undefined;
}

/** The chosen classes replace the document's, unless `keepsOthers` or a draft is open: they are then added or taken away. */
function choose(names: string[], keepsOthers: boolean): unknown {
  if (!keepsOthers && !draft.value) return label(names);
  if (picked.value.size) return apply((ids) => edits.toggle(ids, names));
  if (isLoading()) return refuse('loading');
  const wasOpen = Boolean(draft.value);
  openDraft();
  const next = toggled(draft.value ?? [], names);
  // A first choice that would only take away the document's one class, or a guess, starts the set with it instead.
  const isGuess = !props.row?.label && names.every((name) => draft.value?.includes(name));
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
  if (suggestion) return choose(labelsOf(suggestion), keepsOthers);
  if (isLoading() || props.certainty?.kind === 'pending') return refuse('loading');
  return refuse(position < 0 && offered.value.length ? 'tie' : 'noChoice');
}

function actionOf(event: KeyboardEvent): (() => unknown) | undefined {
  const [{ key, altKey, shiftKey }, position] = [event, choiceOf(event)];
  if (position !== undefined) return () => accept(position, shiftKey);
  if (altKey) return undefined;
  if (key === 'Enter') return () => onEnter(shiftKey);
  if (key === 'Escape' && draft.value) return () => (moved.value = draft.value = undefined);
  if (key === 'Delete') return () => apply(edits.remove);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step) return undefined;
  return () => (moved.value = Math.max(0, Math.min(marked.value + step, offered.value.length - 1)));
}

const focus = (): void => finder.value?.focus();
const onKey = (event: KeyboardEvent): Promise<void> => takeKey(event, actionOf, focus);

async function onIdleKey(event: KeyboardEvent): Promise<void> {
  await Promise.all([onKey(event), props.onListKey(event)]);
}

defineExpose({ onKey, onIdleKey, focus, apply });
</script>

<template>
  <LabelDraft
    v-if="draft"
    :labels="draft"
    :on-take="(name) => choose([name], true)"
    :on-save="saveDraft"
    :on-cancel="() => (draft = undefined)"
  />
  <BarFrame ref="frame" :label="$t('edits.bar')">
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
      :shortcut="position + 1"
      :name="joinLabels(labelsOf(suggestion))"
      :note="suggestion.note"
      :is-marked="position === marked"
      @click="accept(position, $event.shiftKey)"
    />
    <div class="rest">
      <ClassFinder
        ref="finder"
        :on-choose="choose"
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
          ...listActions,
        ]"
      />
    </div>
  </BarFrame>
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
