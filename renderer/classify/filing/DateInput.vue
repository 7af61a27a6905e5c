<script setup lang="ts">
import { computed } from 'vue';
import { parseGivenDate, type GivenDate } from './given-date';

const props = defineProps<{ date?: GivenDate; withMonth: boolean; label: string }>();
const emit = defineEmits<{ choose: [date: GivenDate] }>();

const shown = computed(() => {
  const { year = '', month } = props.date ?? {};
  return props.withMonth && month ? `${year}-${String(month).padStart(2, '0')}` : String(year);
});

/** Anything but a date gets the message `refusal`, and stays to be corrected. */
function take(input: HTMLInputElement, refusal: string): void {
  const date = parseGivenDate(input.value);
  if (!input.value.trim()) input.value = shown.value;
  else if (date) emit('choose', date);
  else input.setCustomValidity(refusal);
  input.reportValidity();
}
</script>

<template>
  <input
    class="small"
    :value="shown"
    :placeholder="$t(withMonth ? 'filing.yearAndMonth' : 'filing.levels.year')"
    :aria-label="label"
    @input="($event.target as HTMLInputElement).setCustomValidity('')"
    @change="take($event.target as HTMLInputElement, $t(withMonth ? 'filing.badMonth' : 'filing.badYear'))"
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
input:invalid {
  border-color: var(--warning);
  outline-color: var(--warning);
}
</style>
