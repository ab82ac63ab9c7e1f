// A record is what is known about one node that is near another body. These are the indices of its numbers.
/** The node's index among its body's `surfaceNodes`. */
export const NODE = 0;
/** How much further the two bodies may move before the node has to be measured again. */
export const ALLOWANCE = 1;
/** The index of its contact in the round's contact list, or -1. */
export const CONTACT = 2;
/** Three numbers: the probe's `anchor`, or NaN. */
export const ANCHOR = 3;
/** Three numbers: the contact's vector from the touched point to the node, when it was measured. */
export const GAP = 6;
export const RECORD_SIZE = 9;

/** The records of this contact round and of the last, in the order in which the nodes were visited. */
export class NeighbourList {
  records = new Float32Array(512 * RECORD_SIZE);
  last = new Float32Array(512 * RECORD_SIZE);
  /** The index in `records` after the last one. */
  end = 0;

  swapBuffers(): void {
    const { records } = this;
    this.records = this.last;
    this.last = records;
    this.end = 0;
  }

  /** Makes room for some more numbers. It may replace `records`. */
  reserve(size: number): void {
    if (this.end + size <= this.records.length) return;
    const full = this.records;
    this.records = new Float32Array(2 * (this.end + size));
    this.records.set(full);
  }

  /** Appends a range of the last round's records, whose contacts have moved along their list by `contactShift`. */
  carryOver(from: number, to: number, contactShift: number): void {
    this.reserve(to - from);
    const { records, last } = this;
    for (let at = from; at < to; at += RECORD_SIZE, this.end += RECORD_SIZE) {
      for (let each = 0; each < RECORD_SIZE; each++) records[this.end + each] = last[at + each];
      if (last[at + CONTACT] >= 0) records[this.end + CONTACT] += contactShift;
    }
  }
}
