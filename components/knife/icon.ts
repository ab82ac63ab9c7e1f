import { icon } from '../ui/icons.ts';

export const KNIFE_ICON = icon('M9 7.5h13v6a3 3 0 0 1-3 3H9zM9 7.5H3.2a1.7 1.7 0 0 0 0 3.4H9M9 14h12.8');
