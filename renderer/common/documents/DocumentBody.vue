<script setup lang="ts">
import type { Hits } from '../../../shared/library';
import MarkedText from './MarkedText.vue';
import type { ShownDocument } from './shown';

/** A search's hits are marked in place of `marks`, which are the words behind a decision. */
defineProps<{ document: ShownDocument; marks?: (Hits[number] & { isFor: boolean })[] }>();
</script>

<template>
  <MarkedText
    class="document-text"
    :text="document.text"
    :marks="document.hits.length ? document.hits : marks"
  />
</template>
