<script setup lang="ts">
import { computed } from 'vue';
import { yearAndMonth, type FilingDate } from '../../../shared/filing';

type Given = Pick<FilingDate, 'year' | 'month'>;

const props = defineProps<{ date?: Given; withMonth: boolean; label: string }>();
const emit = defineEmits<{ choose: [date: Given] }>();

const shown = computed(() => {
  const { year = '', month } = props.date ?? {};
  return props.withMonth && month ? `${year}-${String(month).padStart(2, '0')}` : String(year);
});

/** What is no year is refused with a word of why, and stays to be corrected. */
function take(input: HTMLInputElement, refusal: string): void {
  const [, year, month] =
    /^(\d{4})(?:[-./年 ]*(\d\d?)月?|年度?)?$/.exec(input.value.normalize('NFKC').trim()) ?? [];
  const { data } = yearAndMonth.safeParse({ year: Number(year), month: month && Number(month) });
  if (!input.value.trim()) input.value = shown.value;
  else if (data) emit('choose', data);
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
