<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { joinLabels, labelsOf } from '../../../shared/classes/label-sets';
import { nameKey } from '../../../shared/names';
import { MIN_GROUP, type Group } from '../../../shared/groups';
import { useClassList } from '../../common/class-list/store';
import BarFrame from '../../common/documents/labelling/BarFrame.vue';
import ChoiceButton from '../../common/documents/labelling/ChoiceButton.vue';
import ClassFinder from '../../common/documents/labelling/ClassFinder.vue';
import { choiceOf, takeKey, useReviewKeys, type Refusal } from '../../common/documents/labelling/review-keys';
import { isComposing } from '../../common/keyboard';
import { useModels } from '../../common/stores/models';
import { useOverview } from '../../common/stores/overview';
import { useGroups } from './store';

const PROPOSED_NAMES = 2;

const props = defineProps<{
  group: Group;
  canName: boolean;
  /** Each of these three answers false if the group's documents are not on show yet. */
  onName: (names: string[]) => unknown;
  onSplit: () => unknown;
  onSkip: () => unknown;
  onListKey: (event: KeyboardEvent) => unknown;
}>();
const [groups, overview] = [useGroups(), useOverview()];
const finder = useTemplateRef<{ focus(): void }>('finder');
const frame = useTemplateRef<{ refuse(cause: Refusal): false }>('frame');
const refuse = (cause: Refusal): false => frame.value!.refuse(cause);

/** The likely classes come first. One that arrives while the group is being read comes last, so Enter keeps its meaning. */
const leading = ref<string[]>([]);
// A class list's first suggestions are waited for, and may come a moment after the group is shown.
const hasSuggestion = (): boolean => useClassList().isEnough && props.group.likely.length > 0;
watch(
  [() => props.group.id, () => props.group.state, hasSuggestion],
  () => (leading.value = props.group.likely),
  {
    immediate: true,
  },
);
const offered = computed(() => {
  const { state, label, words, likely } = props.group;
  const proposed = new Set([
    ...leading.value.filter((name) => useModels().classNames.includes(name)),
    ...words.slice(0, PROPOSED_NAMES),
    ...likely,
  ]);
  const sets = state === 'named' && label ? [labelsOf(props.group)] : [...proposed].map((name) => [name]);
  const classes = new Set(overview.library.classes.map(({ name }) => nameKey(name)));
  return sets.map((names) => ({ names, name: joinLabels(names), isNew: !classes.has(nameKey(names[0]!)) }));
});
const marked = ref(0);
watch(
  () => props.group.id,
  () => (marked.value = 0),
);
const canSplit = computed(() => props.group.size >= MIN_GROUP);
const canSkip = computed(() => props.group.state === 'open');

const orRefuse = (answer: unknown): unknown => (answer === false ? refuse('loading') : answer);
const split = (): unknown => canSplit.value && orRefuse(props.onSplit());
const skip = (): unknown => canSkip.value && orRefuse(props.onSkip());

function name(chosen: string[] | undefined): unknown {
  if (!chosen) return refuse('noChoice');
  return props.canName ? orRefuse(props.onName(chosen)) : refuse('noneTicked');
}

function actionOf(event: KeyboardEvent): (() => unknown) | undefined {
  const [{ key, code, altKey }, position] = [event, choiceOf(event)];
  if (position !== undefined) return () => name(offered.value[position]?.names);
  const move = (by: number) => () =>
    (marked.value = Math.max(0, Math.min(offered.value.length - 1, marked.value + by)));
  const actions: Record<string, () => unknown> = altKey
    ? { KeyS: split, KeyK: skip }
    : {
        Enter: () => name(offered.value[marked.value]?.names),
        ArrowLeft: move(-1),
        ArrowRight: move(1),
        PageUp: () => groups.step(-1),
        PageDown: () => groups.step(1),
      };
  return actions[altKey ? code : key];
}

const focus = (): void => finder.value?.focus();

async function onKey(event: KeyboardEvent): Promise<void> {
  if (!isComposing(event) && !event.ctrlKey && !event.metaKey) props.onListKey(event);
  await takeKey(event, actionOf, focus);
}

onMounted(focus);
useReviewKeys(() => true, focus, onKey);
</script>

<template>
  <BarFrame ref="frame" :label="$t('groups.bar')">
    <ChoiceButton
      v-for="(choice, position) in offered"
      :key="choice.name"
      :shortcut="position + 1"
      :name="choice.name"
      :note="$t(choice.isNew ? 'groups.isNew' : 'groups.exists')"
      :is-marked="position === marked"
      :disabled="!canName"
      @click="name(choice.names)"
    />
    <ClassFinder ref="finder" :on-choose="name" :on-idle-key="onKey" />
    <div class="actions">
      <ChoiceButton shortcut="S" :name="$t('groups.split')" :disabled="!canSplit" @click="split" />
      <ChoiceButton shortcut="K" :name="$t('groups.skip')" :disabled="!canSkip" @click="skip" />
    </div>
  </BarFrame>
</template>

<style scoped>
.actions {
  margin-left: auto;
}
</style>
