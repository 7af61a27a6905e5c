<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref, useId, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { levelsOf, shownClass } from '../../../../shared/classes/class-paths';
import { readingsOf } from '../../../../shared/classes/typed';
import { MAX_NAME_LENGTH } from '../../../../shared/names';
import { isComposing } from '../../keyboard';
import { useModels } from '../../stores/models';
import { useOverview } from '../../stores/overview';

const SHOWN = 8;

const props = defineProps<{
  /** If it answers false, the classes were refused, and what was typed stays, selected. */
  onChoose: (names: string[], withShift: boolean) => unknown;
  /** Shown under the classes found. */
  hint?: string;
  /** Gets the keys pressed while nothing is typed. */
  onIdleKey: (event: KeyboardEvent) => unknown;
}>();
const { t } = useI18n();
const [models, overview] = [useModels(), useOverview()];
const input = useTemplateRef<HTMLInputElement>('input');
const id = useId();
const typed = ref('');
const current = ref(0);

/** For each nested class, the start of its name that is its parent's path. */
const parents = computed(
  () =>
    new Map(
      overview.library.classes.flatMap(({ name, levels }) =>
        levels ? [[name, name.slice(0, -levels.at(-1)!.length)]] : [],
      ),
    ),
);

const classes = computed(() =>
  models.classNames.map((name) => ({ name, parent: parents.value.get(name) ?? '' })),
);
const matches = computed(() => readingsOf(typed.value, classes.value, SHOWN));
watch(typed, () => (current.value = 0));

function newClassText(path: string): string {
  const levels = levelsOf(path);
  const name = levels.pop()!;
  return levels.length
    ? t('edits.makeSubclass', { name, parent: levels.join('/') })
    : t('edits.makeClass', { name });
}

function choose(position: number, withShift: boolean): unknown {
  const answer = props.onChoose(
    matches.value[position]!.map(({ name }) => name),
    withShift,
  );
  // Enter then tries the same again, and the next name that is typed replaces it.
  if (answer === false) input.value?.select();
  else typed.value = '';
  return answer;
}

function onKey(event: KeyboardEvent): unknown {
  if (isComposing(event)) return undefined;
  if (!typed.value) return props.onIdleKey(event);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step && event.key !== 'Enter' && event.key !== 'Escape') return undefined;
  event.preventDefault();
  if (event.key === 'Escape' || !matches.value.length) return (typed.value = '');
  if (step) return (current.value = (current.value + step + matches.value.length) % matches.value.length);
  return choose(current.value, event.shiftKey);
}

defineExpose({ focus: () => input.value?.focus() });
</script>

<template>
  <div class="finder">
    <input
      ref="input"
      v-model="typed"
      role="combobox"
      autocomplete="off"
      :maxlength="MAX_NAME_LENGTH"
      :placeholder="$t('edits.findClass')"
      :aria-label="$t('edits.findClass')"
      :aria-expanded="matches.length > 0"
      :aria-controls="id"
      :aria-activedescendant="matches.length ? `${id}-${current}` : undefined"
      @keydown="onKey"
    />
    <div v-if="matches.length" :id="id" class="matches card" role="listbox">
      <button
        v-for="(labels, position) in matches"
        :id="`${id}-${position}`"
        :key="position"
        class="item"
        role="option"
        tabindex="-1"
        :aria-current="position === current"
        @mousedown.prevent="choose(position, $event.shiftKey)"
      >
        <span
          v-for="{ name, parent, isNew } in labels"
          :key="name"
          class="label"
          :class="{ tag: labels.length > 1 }"
          :title="shownClass(name)"
        >
          <Plus v-if="isNew" :size="14" />
          <span v-if="isNew" class="clip">{{ newClassText(name) }}</span>
          <span v-else class="clip"
            ><span class="muted">{{ parent }}</span
            >{{ name.slice(parent.length) }}</span
          >
        </span>
      </button>
      <p v-if="hint" class="hint small muted">{{ hint }}</p>
    </div>
  </div>
</template>

<style scoped>
.finder {
  position: relative;
  flex: 1 1 150px;
  max-width: 280px;
}
input {
  width: 100%;
  height: 28px;
  padding: 0 10px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--surface);
  color: inherit;
  font: inherit;
  outline-offset: -1px;
}
.matches {
  position: absolute;
  bottom: 34px;
  z-index: 11;
  width: 100%;
  min-width: 220px;
  padding: 4px;
  box-shadow: var(--shadow);
}
.item {
  flex-wrap: wrap;
  gap: 4px;
  height: auto;
  min-height: 30px;
  padding-block: 4px;
}
.label {
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
  max-width: 100%;
}
.label svg {
  flex: none;
}
.tag {
  border: 1px solid var(--line);
  background: var(--surface);
  color: inherit;
}
.hint {
  margin-top: 4px;
  padding: 6px 8px 2px;
  border-top: 1px solid var(--line);
}
.finder:not(:focus-within) .matches {
  display: none;
}
</style>
