<script setup lang="ts">
import { ref } from 'vue';

const paused = ref(false);
const heard = ref('');
const load = () => import('jelly-elements/study');
</script>

<template>
  <jelly-study
    clock="manual"
    quality="low"
    controls="none"
    tool="knife"
    :paused="paused"
    :slow-motion="!paused"
    :firmness="0.7"
    .messages="{ alt: 'A melon' }"
    @jelly-cut="heard += $event.detail.pieces"
  />
  <output>{{ heard }}</output>
  <button id="pause" @click="paused = !paused">Pause</button>
  <button id="load" @click="load">Load</button>
</template>
