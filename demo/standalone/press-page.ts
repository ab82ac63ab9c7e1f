import '../../components/press/index.ts';
import { fillPage } from './shell.ts';

fillPage(document.querySelector('jelly-press') as HTMLElement);
