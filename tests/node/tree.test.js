// Learn's search tree: its layout is tidy, and its camera keeps each step's nodes in view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../www/views/learn/explorer/tree/camera.js";
import { SearchTree } from "../../www/views/learn/explorer/tree/search-tree.js";

/** Park and Miller's generator, giving whole numbers below a limit. */
function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/** A made-up search. `pick` chooses a place in the open list, and `moves` the directions of that node's children. */
function searchTree(steps, pick, moves) {
  const [parents, taken, directions, open] = [[-1], [0], [0], [0]];
  for (let step = 1; step <= steps; step++) {
    const [id] = open.splice(pick(open.length), 1);
    taken[id] = step;
    for (const direction of moves(open.length === 0)) {
      open.push(parents.push(id) - 1);
      taken.push(0);
      directions.push(direction);
    }
  }
  return new SearchTree({ parents: Int32Array.from(parents), taken, directions }, { width: 3, height: 3 }, steps);
}

function randomTree(seed, steps) {
  const random = seeded(seed);
  return searchTree(steps, random, (isLast) => {
    const directions = [0, 1, 2, 3].filter(() => isLast || random(5) < 2);
    return seed % 2 ? directions : directions.reverse();
  });
}

function assertTidy({ root, end, x, nodes: { parents, directions }, least, columns, rows }) {
  const children = Array.from({ length: end }, () => []);
  for (let id = root + 1; id < end; id++) children[parents[id]].push(id);
  let [depth, leftmost, rightmost] = [0, 0, 0];
  // Each level comes in its parents' order, so nodes in order and apart also mean that no edges cross.
  for (let level = [root]; level.length > 0; level = level.flatMap((id) => children[id]), depth++) {
    for (const [index, id] of level.entries()) {
      const own = children[id].sort((a, b) => directions[a] - directions[b]);
      if (index > 0) assert.ok(x[id] - x[level[index - 1]] >= 1 - 1e-9, `${id} is clear of its neighbour`);
      if (own.length > 0) assert.ok(Math.abs(x[own[0]] + x[own.at(-1)] - 2 * x[id]) < 1e-9, `${id} is centred`);
      [leftmost, rightmost] = [Math.min(leftmost, x[id]), Math.max(rightmost, x[id])];
    }
  }
  assert.deepEqual([least, columns, rows], [leftmost, rightmost - leftmost + 1, depth]);
}

test("no nodes overlap and parents are centred, going forward or back", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const tree = randomTree(seed, 200);
    for (const step of [0, 1, 200, 7, 90, 30]) {
      tree.growTo(step);
      assertTidy(tree);
    }
  }
});

test("a very deep tree is tidy too", () => {
  const random = seeded(1);
  const tree = searchTree(
    66_000,
    (length) => length - 1,
    () => [3, 2, 0].slice(random(3)),
  );
  tree.growTo(66_000);
  assert.equal(tree.rows, 66_001);
  assertTidy(tree);
});

test("only the nodes made so far take room, and each round starts afresh", () => {
  const nodes = {
    parents: Int32Array.of(-1, 0, 0, -1, 3, 3, 5, 5),
    taken: [1, 0, 0, 2, 0, 3, 0, 0],
    directions: [0, 0, 1, 0, 0, 1, 2, 3],
  };
  const tree = new SearchTree(nodes, { width: 3, height: 3 }, 3);
  const places = (step) => {
    tree.growTo(step);
    return [tree.root, [...tree.x.subarray(tree.root, tree.end)]];
  };
  assert.deepEqual([0, 1, 2, 3].map(places), [
    [0, [0]],
    [0, [0, -0.5, 0.5]],
    [3, [0, -0.5, 0.5]],
    [3, [0, -0.5, 0.5, 0, 1]],
  ]);
});

test("each step's node and its children are wholly in view, at each zoom", () => {
  for (const [zoom, width, height] of [
    ["automatic", 540, 420],
    ["automatic", 280, 300],
    ["whole", 540, 420],
    [30, 540, 420],
  ]) {
    const tree = randomTree(width, 400);
    const camera = Object.assign(new Camera(tree), { zoom });
    for (let step = 0; step <= 400; step++) {
      tree.growTo(step);
      camera.frame(width, height);
      if (zoom === "automatic" && step < 100) assert.ok(camera.cell >= 12, `step ${step} can be read`);
      for (const id of [tree.current, ...tree.children]) {
        const across = Math.abs(camera.x(id) - width / 2) * 2 + camera.column;
        const down = Math.abs(camera.y(id) - height / 2) * 2 + camera.row;
        assert.ok(across <= width && down <= height, `node ${id} at step ${step}, zoom ${zoom}`);
      }
    }
  }
});
