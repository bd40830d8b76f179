// The real data that come with the product. Their sources are also in `docs/credits.md`.

import type { TimedData } from './real-data.ts';

const yearsFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

export const LYNX_AND_HARE: TimedData = {
  name: 'Lynx and hares in Canada',
  source: 'Thousands of pelts traded by the Hudson’s Bay Company, 1900 to 1920.',
  caution:
    'These are furs that trappers sold, and not animals that were counted. Prices and trappers’ effort changed them too. Real hares have many predators, and have fewer young when they are chased a lot. A model on this board has none of that, and has no seasons.',
  time: { name: 'Year', values: yearsFrom(1900, 1920), ticksPerUnit: 12 },
  series: [
    {
      name: 'Hare pelts',
      values: [
        30, 47.2, 70.2, 77.4, 36.3, 20.6, 18.1, 21.4, 22, 25.4, 27.1, 40.3, 57, 76.6, 52.3, 19.5, 11.2, 7.6, 14.6, 16.2,
        24.7,
      ],
    },
    {
      name: 'Lynx pelts',
      values: [
        4, 6.1, 9.8, 35.2, 59.4, 41.7, 19, 13, 8.3, 9.1, 7.4, 8, 12.3, 19.5, 45.7, 51.1, 29.7, 15.8, 9.7, 10.1, 8.6,
      ],
    },
  ],
};

const ISLE_ROYALE: TimedData = {
  name: 'Wolves and moose on Isle Royale',
  source:
    'Winter counts by the Wolves and Moose of Isle Royale project, led by Rolf Peterson and John Vucetich, 1959 to 2019.',
  caution:
    'One-off events made the largest changes. A dog virus killed most wolves around 1981, and a hard winter killed most moose in 1996. The wolves became inbred, and people brought new ones from 2018. A model has none of these unless you add them.',
  time: { name: 'Year', values: yearsFrom(1959, 2019), ticksPerUnit: 8 },
  series: [
    {
      name: 'Moose',
      values: [
        538, 564, 572, 579, 596, 620, 634, 661, 766, 848, 1041, 1045, 1183, 1243, 1215, 1203, 1139, 1070, 949, 845, 857,
        788, 767, 780, 830, 927, 976, 1014, 1046, 1116, 1260, 1315, 1496, 1697, 1784, 2017, 2117, 2398, 900, 925, 997,
        1031, 1120, 1100, 900, 750, 540, 450, 385, 650, 530, 510, 515, 750, 975, 1050, 1250, 1300, 1600, 1475, 2060,
      ],
    },
    {
      name: 'Wolves',
      values: [
        20, 22, 22, 23, 20, 26, 28, 26, 22, 22, 17, 18, 20, 23, 24, 31, 41, 44, 34, 40, 43, 50, 30, 14, 23, 24, 22, 20,
        16, 12, 12, 15, 12, 12, 13, 17, 16, 22, 24, 14, 25, 29, 19, 17, 19, 29, 30, 30, 21, 23, 24, 19, 16, 9, 8, 9, 3,
        2, 2, 2, 15,
      ],
    },
  ],
};

export const SHIPPED_DATA: readonly TimedData[] = [LYNX_AND_HARE, ISLE_ROYALE];
