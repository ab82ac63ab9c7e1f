import type { CSSResultGroup } from 'lit';
import { customStyles } from '../custom/custom.styles.ts';
import { guideStyles } from '../knife/guide.styles.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { fieldStyles } from '../ui/fields.styles.ts';
import { frameStyles } from '../ui/frame.styles.ts';
import { withOwnColours } from '../ui/own-colours.ts';
import { customFieldStyles } from './custom-fields.styles.ts';
import { layoutStyles } from './layout.styles.ts';
import { listedPartStyles } from './listed.styles.ts';
import { lookStyles } from './look.styles.ts';

/** All of the study's styles, in the order of the cascade. */
export const studyStyles: CSSResultGroup = withOwnColours(
  frameStyles,
  guideStyles,
  controlStyles,
  fieldStyles,
  lookStyles,
  layoutStyles,
  listedPartStyles,
  customStyles,
  customFieldStyles,
);
