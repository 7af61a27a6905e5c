<script setup lang="ts">
import { Check, Minus } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import { joinLabels, labelsOf } from '../../../shared/classes/label-sets';
import RailItem from '../../common/components/RailItem.vue';
import { useGroups } from './store';

const groups = useGroups();
const list = useTemplateRef<HTMLElement>('list');
watch(
  () => groups.currentId,
  () => list.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <div v-if="groups.all.length" ref="list">
    <h2>{{ $t('groups.title') }}</h2>
    <RailItem
      v-for="{ id, words, state, label, otherLabels, size, labelled } in groups.all"
      :key="id"
      :class="{ muted: state !== 'open' }"
      :name="
        (state === 'named' && joinLabels(labelsOf({ label, otherLabels }))) ||
        words.slice(0, 3).join(' ') ||
        $t('groups.wordless')
      "
      :title="words.join(' ')"
      :size="state === 'named' ? size + labelled : size"
      :current="id === groups.currentId"
      :on-choose="() => (groups.currentId = id)"
    >
      <Check v-if="state === 'named'" :size="13" :aria-label="$t('groups.named')" />
      <Minus v-else-if="state === 'skipped'" :size="13" :aria-label="$t('groups.skipped')" />
    </RailItem>
  </div>
</template>
