import type { Orbit } from '../../src/camera/orbit-camera.ts';
import { normalise, type Parser, toNumber } from './parsers.ts';

const DEGREES_PER: Readonly<Record<string, number>> = {
  '': 1,
  '°': 1,
  deg: 1,
  rad: 180 / Math.PI,
  grad: 0.9,
  turn: 360,
};
const PERCENT_PER: Readonly<Record<string, number>> = { '': 1, '%': 1 };
/** The units that each of the three terms may be written in, and the one that it is kept in. */
const TERMS = [
  [DEGREES_PER, 'deg'],
  [DEGREES_PER, 'deg'],
  [PERCENT_PER, '%'],
] as const;

function termsIn(text: string): string[] {
  // A comma between digits is a decimal comma, unless nothing else separates the terms.
  const isBareList = /^[^\sa-z°%]+$/.test(text);
  return (isBareList ? text : text.replaceAll(/(\d),(\d)/g, '$1.$2'))
    .replaceAll(/(\d)\s+(?!auto)([a-z°%])/g, '$1$2')
    .split(/[\s,;]+/)
    .filter((term) => term !== '');
}

/** Parses a turn, an angle down from overhead and a distance, as in `-20deg 75deg 90%`. Any may be `auto`. */
export const CAMERA_ORBIT: Parser<string> = {
  accepts: 'a turn and an angle from overhead in deg or rad, then a distance in %, such as "-20deg 75deg 90%"',
  parse(value, skip): string | null {
    const terms = termsIn(normalise(value));
    for (const extra of terms.slice(TERMS.length)) skip?.(extra);
    const kept = TERMS.map(([units, unit], index): string => {
      const term = terms[index] ?? 'auto';
      const [, written, writtenUnit] = /^(.*?)([a-z°%]*)$/.exec(term) as RegExpExecArray;
      const number = (toNumber(written) ?? NaN) * units[writtenUnit];
      if (Number.isFinite(number)) return `${number}${unit}`;
      if (term !== 'auto') skip?.(term);
      return 'auto';
    });
    return terms.length === 0 ? null : kept.join(' ');
  },
};

/** Converts a value that `CAMERA_ORBIT` has parsed. */
export function orbitOf(parsed: string): Orbit {
  const [turn = NaN, fromOverhead = NaN, percent = NaN] = parsed.split(' ').map((term) => Number.parseFloat(term));
  const known = (value: number): number | null => (Number.isNaN(value) ? null : value);
  return {
    yaw: known((turn * Math.PI) / 180),
    pitch: known(((90 - fromOverhead) * Math.PI) / 180),
    distance: known(Math.max(percent, 1) / 100),
  };
}
