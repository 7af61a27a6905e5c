<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { nameKey } from '../../../shared/documents';
import { MIN_GROUP, type Group } from '../../../shared/groups';
import ChoiceButton from '../../common/documents/labelling/ChoiceButton.vue';
import ClassFinder from '../../common/documents/labelling/ClassFinder.vue';
import { useReviewKeys } from '../../common/documents/labelling/review-keys';
import { ALT_KEY, isComposing } from '../../common/keyboard';
import { useOverview } from '../../common/stores/overview';
import { useGroups } from './store';

const PROPOSED_NAMES = 2;

const props = defineProps<{
  group: Group;
  canName: boolean;
  onName: (name: string) => unknown;
  onSplit: () => unknown;
  onSkip: () => unknown;
  onListKey: (event: KeyboardEvent) => unknown;
}>();
const [groups, overview] = [useGroups(), useOverview()];
const finder = useTemplateRef<{ focus(): void }>('finder');

/** The model's class comes last, since it may arrive while the group is being read. */
const offered = computed(() => {
  const { state, label, words, likely } = props.group;
  const names =
    state === 'named' && label ? [label] : [...words.slice(0, PROPOSED_NAMES), ...(likely ? [likely] : [])];
  const classes = new Set(overview.library.classes.map(({ name }) => nameKey(name)));
  return [...new Set(names)].map((name) => ({ name, isNew: !classes.has(nameKey(name)) }));
});
const marked = ref(0);
watch(
  () => props.group.id,
  () => (marked.value = 0),
);
const canSplit = computed(() => props.group.size >= MIN_GROUP);
const canSkip = computed(() => props.group.state === 'open');

const name = (chosen: string | undefined): unknown => chosen && props.canName && props.onName(chosen);

/** As in the label bar, no key that types a character is a shortcut. */
function actionOf({ key, code, altKey }: KeyboardEvent): (() => unknown) | undefined {
  if (altKey && /^Digit\d$/.test(code)) return () => name(offered.value[Number(code.at(-1)) - 1]?.name);
  const move = (by: number) => () =>
    (marked.value = Math.max(0, Math.min(offered.value.length - 1, marked.value + by)));
  const actions: Record<string, () => unknown> = altKey
    ? { KeyS: () => canSplit.value && props.onSplit(), KeyK: () => canSkip.value && props.onSkip() }
    : {
        Enter: () => name(offered.value[marked.value]?.name),
        ArrowLeft: move(-1),
        ArrowRight: move(1),
        PageUp: () => groups.step(-1),
        PageDown: () => groups.step(1),
      };
  return actions[altKey ? code : key];
}

async function onKey(event: KeyboardEvent): Promise<void> {
  if (event.ctrlKey || event.metaKey) return;
  const action = isComposing(event) ? undefined : actionOf(event);
  if (action) {
    event.preventDefault();
    if (!event.repeat) await action();
  } else if (isComposing(event) || /^\S$/u.test(event.key)) finder.value?.focus();
  else props.onListKey(event);
}

onMounted(() => finder.value?.focus());
useReviewKeys(
  () => true,
  () => finder.value?.focus(),
  onKey,
);
</script>

<template>
  <div class="label-bar" role="toolbar" :aria-label="$t('groups.bar')">
    <ChoiceButton
      v-for="(choice, position) in offered"
      :key="choice.name"
      :keys="position === marked ? '↵' : `${ALT_KEY}${position + 1}`"
      :name="choice.name"
      :note="$t(choice.isNew ? 'groups.isNew' : 'groups.exists')"
      :is-marked="position === marked"
      :disabled="!canName"
      @click="name(choice.name)"
    />
    <ClassFinder ref="finder" :on-choose="name" :on-idle-key="onKey" />
    <div class="actions">
      <ChoiceButton :keys="`${ALT_KEY}S`" :name="$t('groups.split')" :disabled="!canSplit" @click="onSplit" />
      <ChoiceButton :keys="`${ALT_KEY}K`" :name="$t('groups.skip')" :disabled="!canSkip" @click="onSkip" />
    </div>
  </div>
</template>

<style scoped>
.actions {
  margin-left: auto;
}
</style>
