import { css, type CSSResult } from 'lit';

/**
 * Keeps style sheets from being recoloured. An extension such as Dark Reader cannot darken the canvas, so it would put
 * pale words on a pale stage. It passes over this media list as being for print, though the list matches everywhere.
 */
export const withOwnColours = (...sheets: CSSResult[]): CSSResult[] =>
  sheets.map(
    (sheet) => css`
      @media print, only screen {
        ${sheet}
      }
    `,
  );
