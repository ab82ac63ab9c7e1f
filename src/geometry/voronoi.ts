import type { Random } from '../math/random.ts';
import type { Plane, Triple } from '../math/space.ts';

const squaredDistance = (a: Triple, b: Triple): number => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

export function meanOf(points: readonly Triple[]): Triple {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1), mean(2)];
}

/** Groups points by their nearest site. */
export function sortIntoCells(points: readonly Triple[], sites: readonly Triple[]): Triple[][] {
  const cells = sites.map((): Triple[] => []);
  for (const point of points) {
    let nearest = 0;
    for (let site = 1; site < sites.length; site++)
      if (squaredDistance(point, sites[site]) < squaredDistance(point, sites[nearest])) nearest = site;
    cells[nearest].push(point);
  }
  return cells;
}

/** Picks Voronoi sites at random among some points, then evens their cells with rounds of Lloyd's relaxation. */
export function scatterSites(points: readonly Triple[], count: number, rounds: number, random: Random): Triple[] {
  const pick = (): Triple => points[Math.floor(random() * points.length)];
  let sites = Array.from({ length: count }, pick);
  for (let round = 0; round < rounds; round++)
    sites = sortIntoCells(points, sites).map((cell) => (cell.length > 0 ? meanOf(cell) : pick()));
  return sites;
}

/** The half-spaces that bound one site's Voronoi cell, nearest neighbour first. */
export function cellBounds(site: Triple, sites: readonly Triple[]): Plane[] {
  const others = sites
    .filter((other) => other !== site)
    .toSorted((a, b) => squaredDistance(a, site) - squaredDistance(b, site));
  return others.map((other): Plane => {
    const gap = Math.sqrt(squaredDistance(other, site));
    const [x, y, z] = other.map((value, axis) => (value - site[axis]) / gap);
    return { normal: [x, y, z], offset: x * site[0] + y * site[1] + z * site[2] + gap / 2 };
  });
}
