<script setup lang="ts">
import { NInputNumber, NSelect } from 'naive-ui';
import { useI18n } from 'vue-i18n';
import {
  CHOICES,
  DEFAULTS,
  NUMBERS,
  type Bounds,
  type MethodOptions,
  type OptionName,
} from '../../../shared/train/methods';

/** `tuned` are the options that are chosen by trial when left empty. */
const props = defineProps<{ names: OptionName[]; tuned: OptionName[] }>();
const options = defineModel<MethodOptions>({ required: true });
const { t } = useI18n();

const choices: Partial<Record<OptionName, readonly string[]>> = CHOICES;
const numbers: Partial<Record<OptionName, Bounds>> = NUMBERS;
const defaults: MethodOptions = DEFAULTS;

function placeholder(name: OptionName): string {
  if (props.tuned.includes(name)) return t('options.byTrial');
  return choices[name] ? t(`choices.${name}.${choices[name][0]}`) : String(defaults[name]);
}

function set(name: OptionName, value: string | number | null): void {
  options.value = { ...options.value, [name]: value ?? undefined };
}
</script>

<template>
  <label v-for="name in names" :key="name" class="field">
    <span>{{ $t(`options.${name}`) }}</span>
    <NSelect
      v-if="choices[name]"
      :value="options[name] ?? null"
      :options="choices[name].map((value) => ({ value, label: $t(`choices.${name}.${value}`) }))"
      :placeholder="placeholder(name)"
      :consistent-menu-width="false"
      clearable
      @update:value="(value: string | null) => set(name, value)"
    />
    <NInputNumber
      v-else
      :value="(options[name] as number | undefined) ?? null"
      :min="numbers[name]!.least"
      :max="numbers[name]!.most"
      :precision="numbers[name]!.isWhole ? 0 : undefined"
      :placeholder="placeholder(name)"
      :show-button="false"
      @update:value="set(name, $event)"
    />
  </label>
</template>
