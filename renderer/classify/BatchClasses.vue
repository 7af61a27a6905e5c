<script setup lang="ts">
import { computed } from 'vue';
import { growTree, levelsIn, listNodes } from '../../shared/classes/class-tree';
import RailItem from '../common/components/RailItem.vue';
import { useOverview } from '../common/stores/overview';
import { useFilters } from './filters';

const INDENT = 14;

const [filters, overview] = [useFilters(), useOverview()];
const rows = computed(() => {
  const known = new Map(overview.library.classes.map((entry) => [entry.name, entry]));
  return listNodes(growTree(filters.classes, ({ name }) => levelsIn(known.get(name) ?? { name })));
});
</script>

<template>
  <section v-if="rows.length" :aria-label="$t('batch.byClass')">
    <h2>{{ $t('batch.byClass') }}</h2>
    <template v-for="{ key, name, shown, levels, item } in rows" :key="key">
      <RailItem
        v-if="item"
        :class="{ muted: !item.documents }"
        :name="name"
        :title="shown"
        :indent="(levels.length - 1) * INDENT"
        :size="item.documents || null"
        :current="item.name === filters.label"
        :on-choose="() => filters.toggleClass(item.name)"
      />
      <p v-else class="item muted" :title="shown">
        <span class="clip" :style="{ marginLeft: `${(levels.length - 1) * INDENT}px` }">{{ name }}</span>
      </p>
    </template>
  </section>
</template>
