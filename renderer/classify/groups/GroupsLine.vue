<script setup lang="ts">
// Beside a batch's results: the way to its groups, where some wait or the documents that fit no class could form some.
import { NButton } from 'naive-ui';
import { MIN_GROUP } from '../../../shared/groups';
import { count } from '../../common/format';
import { useGroups } from './store';

const groups = useGroups();
</script>

<template>
  <p v-if="groups.waiting.length" class="muted">
    {{ $t('groups.waiting', groups.waiting.length) }}
    <NButton text type="primary" @click="groups.isOpen = true">{{ $t('groups.goOn') }}</NButton>
  </p>
  <p v-else-if="groups.found && groups.found.misfits >= 2 * MIN_GROUP" class="muted">
    {{ $t('groups.misfits', { n: count(groups.found.misfits) }) }}
    <NButton text type="primary" @click="groups.find('misfits')">{{ $t('groups.findMisfits') }}</NButton>
  </p>
</template>
