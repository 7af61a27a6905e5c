<script setup lang="ts">
import { computed } from 'vue';
import type { GivenDate } from './given-date';

/** `refused` was typed here and is no date. It stays on show to be corrected. */
const props = defineProps<{ date?: GivenDate; refused?: string; withMonth: boolean; label: string }>();
const emit = defineEmits<{ enter: [typed: string] }>();

const shown = computed(() => {
  const { year = '', month } = props.date ?? {};
  return (
    props.refused ?? (props.withMonth && month ? `${year}-${String(month).padStart(2, '0')}` : String(year))
  );
});

function take(input: HTMLInputElement): void {
  emit('enter', input.value.trim());
  if (!input.value.trim()) input.value = shown.value;
}
</script>

<template>
  <!-- Escape closes the dialog, so it first takes in what was being typed. -->
  <input
    class="small"
    :value="shown"
    :placeholder="$t(withMonth ? 'filing.yearAndMonth' : 'filing.levels.year')"
    :aria-label="label"
    :aria-invalid="refused !== undefined"
    @change="take($event.target as HTMLInputElement)"
    @keydown.esc="($event.target as HTMLInputElement).blur()"
  />
</template>

<style scoped>
input {
  flex: none;
  width: 66px;
  height: 22px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  color: inherit;
  font-family: inherit;
  font-variant-numeric: tabular-nums;
}
input[aria-invalid='true'] {
  border-color: var(--warning);
  outline-color: var(--warning);
}
</style>
