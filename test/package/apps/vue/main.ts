import { createApp, createSSRApp } from 'vue';
import 'jelly-elements/vue';
import App from './app.vue';

if (location.search !== '?late') await import('jelly-elements/study');

const root = document.querySelector('#root') as Element;
(root.hasChildNodes() ? createSSRApp : createApp)(App).mount(root);
document.body.classList.add('mounted');
