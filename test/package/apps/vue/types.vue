<script setup lang="ts">
import { useTemplateRef } from 'vue';

const cake = useTemplateRef('cake');
const countLit = (): number | undefined => cake.value?.getState().candlesLit;
</script>

<template>
  <jelly-cake
    ref="cake"
    class="toy"
    candles="7"
    lit
    :demo-time="2"
    :wobble.attr="undefined"
    :messages="{ torch: 'Flame' }"
    @click="countLit"
  />

  <jelly-study pose="stand" ui="" restore="3" camera-orbit="0deg 80deg" disable-orbit />

  <!-- @vue-expect-error No such variant. -->
  <jelly-study variant="banana" />
  <!-- @vue-expect-error Not a boolean. -->
  <jelly-study :slow-motion="3" />
  <!-- @vue-expect-error Another element's attribute. -->
  <jelly-cake fruit="fig" />
  <!-- @vue-expect-error Another event's detail. -->
  <jelly-study @jelly-cut="$event.detail.fruit" />
</template>
