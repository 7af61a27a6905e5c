<script setup lang="ts">
// What some rules would catch, and what they would contradict, while they are being written.
import { computed, shallowRef, watch } from 'vue';
import type { Input } from '../../../shared/calls';
import { SHOWN_OF_RULE, type RulePreview } from '../../../shared/rules/rule-calls';
import { count, documentName } from '../format';
import { call, unlessSwitched } from '../host';
import { useOverview } from '../stores/overview';

const props = defineProps<{ asked: Input<'rules.preview'> }>();
const PARTS = ['caught', 'shared', 'contradicted'] as const;
const overview = useOverview();
const preview = shallowRef<RulePreview>();
const key = computed(() => JSON.stringify([props.asked, overview.revision]));
/** All three parts must be in sight together. */
const shownOfEach = computed(() =>
  Math.ceil(SHOWN_OF_RULE / (PARTS.filter((part) => preview.value?.[part].count).length || 1)),
);
const isLoading = shallowRef(false);

/** One call at a time: a large library takes a while, and what is typed meanwhile is tried as a whole. */
async function load(): Promise<void> {
  if (isLoading.value) return;
  const asked = key.value;
  isLoading.value = true;
  preview.value = await call('rules.preview', props.asked)
    .catch(unlessSwitched)
    .finally(() => (isLoading.value = false));
  if (asked !== key.value) await load();
}
watch(key, load, { immediate: true });
</script>

<template>
  <div class="preview small" role="status" :aria-busy="isLoading">
    <template v-if="preview">
      <template v-for="part in PARTS" :key="part">
        <section v-if="preview[part].count || (part === 'caught' && !preview.unseen)" :class="part">
          <h4>
            {{
              preview[part].count
                ? $t(`rules.preview.${part}`, { n: count(preview[part].count) })
                : $t('rules.preview.none')
            }}
          </h4>
          <p v-for="(found, i) in preview[part].first.slice(0, shownOfEach)" :key="i" class="actions muted">
            <span class="grow clip">{{ documentName(found) }}</span>
            <span v-if="part !== 'caught'" class="tag clip">{{
              found.label ?? $t('library.views.unlabelled')
            }}</span>
          </p>
        </section>
      </template>
      <p v-if="preview.unseen">
        {{ $t('rules.preview.unseen', { n: count(preview.unseen) }, preview.unseen) }}
      </p>
      <p v-if="preview.agreeing" class="muted">
        {{ $t('rules.preview.agreeing', { n: count(preview.agreeing) }) }}
      </p>
    </template>
  </div>
</template>

<style scoped>
.preview {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-width: 0;
  transition: opacity 0.15s 0.2s;
}
[aria-busy='true'] {
  opacity: 0.5;
}
h4 {
  margin: 0 0 2px;
  font-size: inherit;
  font-weight: 600;
}
.contradicted h4,
.shared h4 {
  color: var(--warning);
}
.actions {
  min-height: 20px;
}
.shared .actions,
.contradicted .actions {
  margin-top: 2px;
}
</style>
