<script setup lang="ts">
import RailItem from '../common/components/RailItem.vue';
import { useFilters } from './filters';

const filters = useFilters();
</script>

<template>
  <section v-if="filters.classes.length" :aria-label="$t('batch.byClass')">
    <h2>{{ $t('batch.byClass') }}</h2>
    <RailItem
      v-for="{ name, documents } in filters.classes"
      :key="name"
      :class="{ muted: !documents }"
      :name="name"
      :size="documents"
      :current="name === filters.label"
      :on-choose="() => (filters.label = name === filters.label ? undefined : name)"
    />
  </section>
</template>
