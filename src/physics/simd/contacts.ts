import {
  CONTACT_EASING,
  CONTACT_PREVIOUS,
  CONTACT_MASS,
  CONTACT_NODES,
  CONTACT_NORMAL,
  CONTACT_OFFSET,
  CONTACT_WEIGHTS,
  CONTACT_WORDS,
  CONTACTS,
  CONTACT_COUNT,
  FRICTION,
  PROGRESS,
} from '../kernel/layout';
import { addProduct, mul, setting, sub, sum, word } from './lanes';


@inline function splatWord(contact: usize, index: i32): v128 {
  return v128.load32_splat(contact + index * 4);
}

/** The vector from the touched point to the touching node: now for offsets of 0, or else a substep ago. */
@inline function separation(contact: usize, offset: usize, otherOffset: usize): v128 {
  let delta = v128.load(word(contact, CONTACT_NODES) + offset);
  for (let each = 1; each < 5; each++)
    delta = addProduct(
      delta,
      splatWord(contact, CONTACT_WEIGHTS + each),
      v128.load(word(contact, CONTACT_NODES + each) + otherOffset),
    );
  return delta;
}

export function solveContacts(list: usize): void {
  const end = word(list, CONTACTS) + word(list, CONTACT_COUNT) * CONTACT_WORDS * 4;
  for (let contact = word(list, CONTACTS); contact < end; contact += CONTACT_WORDS * 4) {
    const delta = separation(contact, 0, 0),
      normal = v128.load(contact + CONTACT_NORMAL * 4);
    const depth =
      setting(contact, CONTACT_OFFSET) +
      setting(contact, CONTACT_EASING) * setting(list, PROGRESS) -
      sum(mul(delta, normal));
    if (depth <= 0) continue;
    const moved = sub(delta, separation(contact, word(contact, CONTACT_PREVIOUS), word(contact, CONTACT_PREVIOUS + 1)));
    const slide = sub(moved, mul(normal, f32x4.splat(sum(mul(moved, normal)))));
    const grip = min<f32>(1, (setting(list, FRICTION) * depth) / (sqrt<f32>(sum(mul(slide, slide))) + <f32>1e-12));
    const push = f32x4.replace_lane(
      mul(sub(mul(normal, f32x4.splat(depth)), mul(slide, f32x4.splat(grip))), splatWord(contact, CONTACT_MASS)),
      3,
      0,
    );
    for (let each = 0; each < 5; each++) {
      const node = word(contact, CONTACT_NODES + each);
      v128.store(
        node,
        addProduct(v128.load(node), push, mul(splatWord(contact, CONTACT_WEIGHTS + each), splatWord(node, 3))),
      );
    }
  }
}
