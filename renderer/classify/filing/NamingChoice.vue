<script setup lang="ts">
// Which files a filing renames, and by what pattern. A pattern is picked, or typed.
import { NSelect } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { DEFAULT_NAME_PATTERN, NAME_PARTS, naming as schema, type Naming } from '../../../shared/filing';

const PATTERNS = [
  DEFAULT_NAME_PATTERN,
  '{title}',
  '{date} {number} {title}',
  '{date} {party} {amount}',
  '{date} {name}',
];

const naming = defineModel<Naming>({ required: true });
const { t } = useI18n();

/** The parts are shown, and may be typed, in the window's language. */
const spelled = (part: string): string => `{${t(`filing.nameParts.${part}`)}}`;
const shown = (pattern: string): string =>
  NAME_PARTS.reduce((text, part) => text.replaceAll(`{${part}}`, spelled(part)), pattern);
const stored = (typed: string): string =>
  NAME_PARTS.reduce(
    (text, part) => text.replaceAll(spelled(part), `{${part}}`),
    typed.replaceAll('｛', '{').replaceAll('｝', '}'),
  );

const scopes = computed(() =>
  schema.shape.files.options.map((value) => ({ value, label: t(`filing.renames.${value}`) })),
);
const patterns = computed(() =>
  [...new Set([...PATTERNS, naming.value.pattern].map(shown))].map((value) => ({ value, label: value })),
);
</script>

<template>
  <span class="label muted">{{ $t('filing.rename') }}</span>
  <NSelect
    class="files"
    size="small"
    :value="naming.files"
    :options="scopes"
    :consistent-menu-width="false"
    :aria-label="$t('filing.rename')"
    @update:value="naming = { ...naming, files: $event }"
  />
  <NSelect
    v-if="naming.files !== 'none'"
    class="pattern"
    size="small"
    filterable
    tag
    :value="shown(naming.pattern)"
    :options="patterns"
    :input-props="{ 'aria-label': $t('filing.pattern') }"
    @update:value="naming = { ...naming, pattern: stored($event) }"
  >
    <template #action>
      <span class="small muted">{{
        $t('filing.patternHelp', { parts: NAME_PARTS.map(spelled).join(' ') })
      }}</span>
    </template>
  </NSelect>
</template>

<style scoped>
.label {
  flex: none;
}
.files {
  flex: none;
  width: 220px;
}
.pattern {
  flex: none;
  width: 240px;
}
</style>
