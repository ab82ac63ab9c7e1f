import '../../components/study/index.ts';
import type { JellyStudy } from '../../components/study/index.ts';
import { melonHook } from './melon-hook.ts';
import { fillPage } from './shell.ts';

const element = document.querySelector('jelly-study') as JellyStudy;
fillPage(element);
Object.assign(window, { __melon: melonHook(element) });
