/** The b for which a full tree of this depth has `nodes` nodes below its root: b + b² + … + bᵈ. */
export function branchingFactor(nodes: number, depth: number): number {
  const treeSize = (b: number) => (b === 1 ? depth : (b * (b ** depth - 1)) / (b - 1));
  let [low, high] = [1, Math.max(1, nodes)];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    if (treeSize(middle) < nodes) low = middle;
    else high = middle;
  }
  return low;
}
