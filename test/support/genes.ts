import { MEAN_UNIT } from '../../shared/models/genes.ts';

export const meanOf = (world, gene = 0) => world.trait(gene).mean / MEAN_UNIT;

export const largestCauseIn = (world) =>
  Object.entries(world.trait(0).parts).sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))[0][0];

/** Returns the percent of the mice that are dark, on the light ground and on the dark. */
export function percentDarkIn(world) {
  const { squares, usual } = world.ground().shade;
  const mice = world.details().animals.filter(({ genes }) => genes);
  const shadeUnder = ({ row, col }) => (squares[row * world.size + col] < 0 ? usual : squares[row * world.size + col]);
  const [sand, lava] = [0, 100].map((shade) => {
    const there = mice.filter((mouse) => shadeUnder(mouse) === shade);
    return (100 * there.filter(({ genes }) => genes.coat.includes('dark')).length) / there.length;
  });
  return { sand, lava };
}
