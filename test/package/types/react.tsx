import { createRef } from 'react';
import type { JellyPress, JellyStudy } from 'jelly-elements';
import 'jelly-elements/react';

export const right = [
  <jelly-study
    key="a"
    ref={createRef<JellyStudy>()}
    variant="whole-melon"
    paused={false}
    slow-motion
    firmness={0.7}
    damping="0.2"
    seed={undefined}
  />,
  <jelly-press
    class="toy"
    style={{ height: 400 }}
    fruit="fig"
    messages='{"hold": "Push"}'
    onClick={(event): void => event.currentTarget.raise()}
  />,
  <jelly-study
    text="Hi"
    colors="#f26, #f90"
    pose="stand"
    idle="wobble"
    hover="poke"
    restore="3"
    ui=""
    tools="hand"
    camera-orbit="0deg 80deg"
    disable-orbit
    disable-zoom
    style={{ '--jelly-backdrop': 'transparent', '--jelly-font-weight': 400, height: 300 }}
  />,
  <jelly-cake candles={7} lit>
    <b slot="heading">Seven</b>
  </jelly-cake>,
];

export const wrong = [
  // @ts-expect-error No such variant.
  <jelly-study variant="banana" />,
  // @ts-expect-error No such pose.
  <jelly-study pose="sit" />,
  // @ts-expect-error No such CSS property.
  <jelly-study style={{ '--jelly-flavour': 'lime' }} />,
  // @ts-expect-error Not a number.
  <jelly-study firmness="firm" />,
  // @ts-expect-error Not a boolean.
  <jelly-study slow-motion={3} />,
  // @ts-expect-error Props have the attributes' names.
  <jelly-study slowMotion />,
  // @ts-expect-error Another element's attribute.
  <jelly-cake fruit="fig" />,
  // @ts-expect-error Another element's ref.
  <jelly-study ref={createRef<JellyPress>()} />,
];
