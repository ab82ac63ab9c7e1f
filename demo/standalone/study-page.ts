import '../../components/study/index.ts';
import type { JellyStudy } from '../../components/study/index.ts';
import { followInAddress } from './follow-address.ts';
import { melonHook } from './melon-hook.ts';
import { fillPage } from './shell.ts';

const element = document.querySelector('jelly-study') as JellyStudy;
fillPage(element);
if (self === top) followInAddress(element);
Object.assign(window, { __melon: melonHook(element) });
