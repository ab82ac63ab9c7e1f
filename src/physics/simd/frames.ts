import { BLEND, LINK_WORDS, LINKS, NODE_COUNT, POSITIONS, PREVIOUS, STEP_START } from '../kernel/layout';
import { addProduct, setting, sub, word } from './lanes';

export function fitFrames(body: usize, frames: usize): void {
  const positions = word(body, POSITIONS),
    start = word(body, STEP_START),
    blended = word(body, PREVIOUS),
    count = word(body, NODE_COUNT);
  const back = f32x4.splat(1 - setting(body, BLEND));
  for (let at: usize = 0; at < count * 16; at += 16)
    v128.store(
      blended + at,
      addProduct(v128.load(positions + at), sub(v128.load(start + at), v128.load(positions + at)), back),
    );
  for (let link = word(body, LINKS), end = frames + count * 48; frames < end; frames += 48) {
    let x = f32x4.splat(0),
      y = x,
      z = x;
    const last = link + 4 + word(link, 0) * LINK_WORDS * 4;
    for (link += 4; link < last; link += LINK_WORDS * 4) {
      const influence = v128.load(link),
        node = blended + word(link, 4);
      x = addProduct(x, influence, v128.load32_splat(node));
      y = addProduct(y, influence, v128.load32_splat(node, 4));
      z = addProduct(z, influence, v128.load32_splat(node, 8));
    }
    v128.store(frames, x);
    v128.store(frames, y, 16);
    v128.store(frames, z, 32);
  }
}
