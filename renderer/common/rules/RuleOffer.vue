<script setup lang="ts">
// Once a person or their folders give a few files of one kind the same class, the rule that would do the rest.
// With no offer, its slot.
import { NButton } from 'naive-ui';
import { call, unlessSwitched } from '../host';
import { useLatest } from '../latest';
import { useOverview } from '../stores/overview';
import { useRules } from './store';
import { kindCount } from './words';

const [overview, rules] = [useOverview(), useRules()];
const offer = useLatest(
  () => (overview.library.counts.unreadable ? overview.revision : undefined),
  async () => (await call('rules.offers').catch(unlessSwitched))?.[0],
);
</script>

<template>
  <div v-if="offer" class="meaning actions">
    <span class="grow">{{
      $t('rules.offer', { files: kindCount(offer.kind, offer.size), name: offer.label })
    }}</span>
    <NButton size="tiny" quaternary @click="rules.decline(offer.kind)">{{ $t('rules.decline') }}</NButton>
    <NButton size="tiny" type="primary" @click="rules.add(offer.kind, offer.label)">{{
      $t('rules.accept')
    }}</NButton>
  </div>
  <slot v-else />
</template>
