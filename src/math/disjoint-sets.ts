/** Union-find over the integers below a count. */
export class DisjointSets {
  /** Each member's parent plus one, so that a fresh array is all roots. */
  private readonly parents: Uint32Array;

  constructor(count: number) {
    this.parents = new Uint32Array(count);
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member]) {
      const parent = parents[member] - 1;
      if (parents[parent]) parents[member] = parents[parent];
      member = parent;
    }
    return member;
  }

  join(first: number, second: number): void {
    const one = this.find(first);
    const other = this.find(second);
    if (one !== other) this.parents[Math.max(one, other)] = Math.min(one, other) + 1;
  }
}
