// Reingold and Tilford's tidy tree: subtrees stand as close as their outlines allow, and each parent
// over the middle of its children. It takes linear time, and no stack however deep the tree is.

const NONE = -1;

/** One side of every subtree: from each node on it, the next one down, and how far right that stands. */
class Outline {
  /** @param {number} count */
  constructor(count) {
    this.next = new Int32Array(count);
    this.shift = new Float64Array(count);
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} shift
   */
  link(from, to, shift) {
    this.next[from] = to;
    this.shift[from] = shift;
  }
}

export class TidyLayout {
  #parents;
  #order;
  #left;
  #right;

  /**
   * @param {Int32Array} parents Parents come before their children, and siblings are together.
   * @param {ArrayLike<number>} directions Siblings stand in this order.
   */
  constructor(parents, directions) {
    const count = parents.length;
    this.#parents = parents;
    this.#order = siblingsInOrder(parents, directions);
    this.#left = new Outline(count);
    this.#right = new Outline(count);
    /** Each node's place, in columns from its root. Until `arrange` ends, it is from its parent. */
    this.x = new Float64Array(count);
  }

  /**
   * Places a root and the nodes that follow it, as if there were no others.
   * @param {number} root
   * @param {number} end
   */
  arrange(root, end) {
    const [parents, x] = [this.#parents, this.x];
    this.#left.next.fill(NONE, root, end);
    this.#right.next.fill(NONE, root, end);
    for (let last = end - 1; last > root; ) {
      let first = last;
      while (parents[first - 1] === parents[last]) first--;
      this.#placeSiblings(first, last);
      last = first - 1;
    }
    let [least, most] = [0, 0];
    x[root] = 0;
    for (let id = root + 1; id < end; id++) {
      x[id] += x[parents[id]];
      if (x[id] < least) least = x[id];
      if (x[id] > most) most = x[id];
    }
    return { least, most };
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  #placeSiblings(first, last) {
    const order = this.#order;
    const x = this.x;
    x[order[first]] = 0;
    for (let index = first + 1; index <= last; index++) this.#abut(order[first], order[index - 1], order[index]);
    // A leaf between two wide subtrees would otherwise cling to the left one.
    for (let index = last - 1; index > first; index--) {
      if (!this.#hasChildren(order[index])) x[order[index]] = (x[order[index - 1]] + x[order[index + 1]]) / 2;
    }
    const half = x[order[last]] / 2;
    for (let id = first; id <= last; id++) x[id] -= half;
    this.#left.link(this.#parents[first], order[first], -half);
    this.#right.link(this.#parents[first], order[last], half);
  }

  /** @param {number} id */
  #hasChildren(id) {
    const below = this.#left.next[id];
    return below !== NONE && this.#parents[below] === id;
  }

  /**
   * Stands a subtree to the right of its siblings, by walking down the two outlines that face each other.
   * @param {number} leftmost
   * @param {number} previous
   * @param {number} id
   */
  #abut(leftmost, previous, id) {
    const left = this.#left;
    const right = this.#right;
    // The siblings' two sides, and the newcomer's, whose places are measured from itself.
    let theirLeft = leftmost;
    let theirRight = previous;
    let ownLeft = id;
    let ownRight = id;
    let theirLeftX = 0;
    let theirRightX = this.x[previous];
    let ownLeftX = 0;
    let ownRightX = 0;
    let place = theirRightX + 1;
    while (right.next[theirRight] !== NONE && left.next[ownLeft] !== NONE) {
      theirLeftX += left.shift[theirLeft];
      theirRightX += right.shift[theirRight];
      ownLeftX += left.shift[ownLeft];
      ownRightX += right.shift[ownRight];
      theirLeft = left.next[theirLeft];
      theirRight = right.next[theirRight];
      ownLeft = left.next[ownLeft];
      ownRight = right.next[ownRight];
      place = Math.max(place, theirRightX + 1 - ownLeftX);
    }
    this.x[id] = place;
    // Where the shorter one ends, its outer side is threaded on to the taller.
    if (right.next[theirRight] !== NONE)
      right.link(ownRight, right.next[theirRight], theirRightX + right.shift[theirRight] - place - ownRightX);
    else if (left.next[ownLeft] !== NONE)
      left.link(theirLeft, left.next[ownLeft], place + ownLeftX + left.shift[ownLeft] - theirLeftX);
  }
}

/**
 * Every id, with each run of siblings sorted by direction.
 * @param {Int32Array} parents
 * @param {ArrayLike<number>} directions
 */
function siblingsInOrder(parents, directions) {
  const order = new Int32Array(parents.length);
  for (let id = 0; id < parents.length; id++) {
    let index = id;
    while (parents[id] >= 0 && parents[index - 1] === parents[id] && directions[order[index - 1]] > directions[id]) {
      order[index] = order[index - 1];
      index--;
    }
    order[index] = id;
  }
  return order;
}
