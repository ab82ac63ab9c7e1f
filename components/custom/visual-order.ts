// Splits a line into the runs that are placed one by one, and orders them as they stand from left to right.
import { charactersOf } from './characters.ts';

/** The scripts that run from right to left, such as Hebrew and Arabic, as the inside of a character class. */
const RTL = String.raw`\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{1E900}-\u{1E95F}`;
/** The scripts whose letters join or stack, such as Arabic, Devanagari and Khmer. */
const SHAPED = String.raw`\u0600-\u0DFF\u0F00-\u109F\u1780-\u18AF\uFB50-\uFDFF\uFE70-\uFEFC\u{1E900}-\u{1E95F}`;
const LTR_LETTER = String.raw`[^\P{L}${RTL}]`;

const SHAPED_WORD = new RegExp(String.raw`([${SHAPED}](?:[${SHAPED}\p{M}]|\u200C|\u200D)*)`, 'u');
const STARTS_RTL = new RegExp(String.raw`^\P{L}*[${RTL}]`, 'u');
const RTL_RUN = new RegExp(String.raw`([${RTL}](?:[\P{L}${RTL}]*[${RTL}\d])?)`, 'u');
/** Within right-to-left text, these keep their own direction: words of other scripts, and numbers. */
const LTR_RUN = new RegExp(
  String.raw`(${LTR_LETTER}(?:[^${RTL}]*(?:${LTR_LETTER}|\d))?\p{M}*|\p{Nd}+(?:[.,:/\u066B\u066C-]\p{Nd}+)*%?)`,
  'u',
);

const runsOf = (text: string): string[] =>
  text.split(SHAPED_WORD).flatMap((part, index) => (index % 2 === 1 ? part : charactersOf(part)));

/** The Unicode isolate round each run mirrors it if it is a bracket. */
const mirrored = (text: string): string[] =>
  runsOf(text)
    .map((run) => `\u2067${run}\u2069`)
    .toReversed();

const fromRight = (text: string): string[] =>
  text
    .split(LTR_RUN)
    .map((part, index) => (index % 2 === 1 ? runsOf(part) : mirrored(part)))
    .toReversed()
    .flat();

/** Lists a line's characters and shaped words from left to right: a short form of Unicode's bidirectional algorithm. */
export const visualOrder = (line: string): string[] =>
  STARTS_RTL.test(line)
    ? fromRight(line)
    : line.split(RTL_RUN).flatMap((part, index) => (index % 2 === 1 ? fromRight(part) : runsOf(part)));
