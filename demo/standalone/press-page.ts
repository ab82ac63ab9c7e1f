import '../../components/press/index.ts';
import type { JellyPress } from '../../components/press/index.ts';
import { fillPage } from './shell.ts';

fillPage(document.querySelector('jelly-press') as JellyPress);
