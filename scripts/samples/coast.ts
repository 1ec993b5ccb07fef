import { repeat } from './canvas.ts';
import { ground, surf, treeline } from './land.ts';
import { birds, bokeh, clouds, sky, stars, sun, water } from './light.ts';
import { couple, person } from './people.ts';
import { cypress, grass, seaOat } from './plants.ts';
import type { Scene } from './scene.ts';
import { lighthouse, pier } from './things.ts';

export const coast: Scene[] = [
  {
    name: 'sea-oats',
    alt: 'Sea oats nod over a dune at sunrise, and a woman stands at the water’s edge',
    category: 'Portraits',
    shape: 2 / 3,
    hotspot: { x: 0.6, y: 0.55 },
    seed: 4,
    draw(c) {
      sky(c, ['#8fb0b4', '#d5d2bd', '#f8d3a6', '#f5b583'], 600);
      clouds(c, 60, 480, '#fdebd0', 0.65);
      sun(c, [420, 520], 24, '#ffd9a0');
      water(c, 600, ['#8fa3a0', '#7c9d9e', '#e3c7a2', '#c9a47c', '#b08e6c', '#b08e6c'], 420);
      for (const y of [635, 668, 712]) surf(c, y, '#fff3df');
      c.mirrored(790, () => person(c, [490, 790], 135, '#3a3030', { dress: true, hat: true }));
      const dune = (x: number): number => 790 + x * 0.16 + Math.sin(x / 130) * 16;
      ground(c, dune, c.gradient([300, 800], [200, 1000], ['#a37c58', '#4b382e']));
      grass(c, dune, { count: 520, height: 110, depth: 190 }, ['#33281f', '#56422a']);
      repeat(11, (t) => seaOat(c, [-30 + t * 290, 960], c.between(430, 800) - t * 120, '#3b2a1e'));
    },
  },
  {
    name: 'low-tide',
    alt: 'A couple hand in hand at low tide, mirrored in wet sand under a pink sky',
    category: 'Couples',
    shape: 3 / 2,
    hotspot: { x: 0.42, y: 0.6 },
    use: ['couples'],
    seed: 14,
    draw(c) {
      sky(c, ['#77809f', '#c39fa8', '#f2b9a2', '#fbd2a4'], 540);
      clouds(c, 0, 330, '#f9c8b4', 0.8);
      sun(c, [880, 490], 26, '#ffd3a0');
      clouds(c, 330, 520, '#b98c98', 0.55);
      water(c, 540, ['#8f8a9f', '#c9a5a4', '#f0bfa6', '#b796a2', '#5f6482'], 880);
      for (const y of [580, 622, 676]) surf(c, y, '#ffe9d8');
      c.mirrored(748, () => couple(c, [620, 748], 290, '#282232'));
      birds(c, [1080, 330], 6, '#5b4d62');
    },
  },
  {
    name: 'bodie-island-light',
    alt: 'A banded lighthouse and its keeper’s house at dusk, mirrored in the marsh',
    category: 'Branding',
    shape: 2 / 3,
    hotspot: { x: 0.58, y: 0.45 },
    seed: 31,
    draw(c) {
      sky(c, ['#1c3550', '#486884', '#b59fa0', '#f6b98a'], 730);
      stars(c, 330);
      clouds(c, 330, 680, '#f2b9a0', 0.65);
      water(c, 730, ['#eab48c', '#8a8b9b', '#2b4460']);
      c.mirrored(732, () => {
        treeline(c, 733, 36, '#27303c');
        lighthouse(c, [400, 733], 500, '#171d28', '#d9cbc4');
      });
      grass(c, () => 1000, { count: 700, height: 150 }, ['#10161e']);
    },
  },
  {
    name: 'pier-at-first-light',
    alt: 'A family on the beach beside a long fishing pier, at first light',
    category: 'Events',
    shape: 16 / 10,
    hotspot: { x: 0.7, y: 0.62 },
    seed: 19,
    draw(c) {
      sky(c, ['#3f6f7c', '#8fb0a9', '#ecd9ad', '#f8bd78'], 600);
      clouds(c, 80, 500, '#fbdcae', 0.6);
      sun(c, [1130, 575], 22, '#ffd08a');
      water(c, 600, ['#6f8f8e', '#a9b5a2', '#d9c69f', '#41666f'], 1130);
      for (const y of [690, 745]) surf(c, y, '#fff3df');
      c.mirrored(622, () => pier(c, [930, 622], '#1a2a30'));
      c.mirrored(830, () => {
        person(c, [1190, 830], 180, '#16242a', { dress: true, right: 'out' });
        person(c, [1252, 830], 92, '#16242a', { left: 'raised', right: 'raised' });
        person(c, [1315, 830], 190, '#16242a', { left: 'out' });
      });
    },
  },
  {
    name: 'millpond',
    alt: 'Two people on a small boat among mossy cypresses, in golden fog',
    category: 'Couples',
    shape: 1,
    hotspot: { x: 0.55, y: 0.6 },
    seed: 6,
    draw(c) {
      sky(c, ['#a9b59c', '#e3dbb0', '#f6e4b4'], 660);
      sun(c, [590, 430], 20, '#fff0bd');
      water(c, 660, ['#eadcae', '#b3b692', '#4f6654'], 590);
      c.mirrored(662, () => {
        treeline(c, 663, 90, '#d2cfa6');
        for (const x of [60, 330, 470, 760, 930])
          cypress(c, [x, 664], c.between(230, 330), '#b2b893');
      });
      clouds(c, 560, 720, '#fbf0c9', 0.9);
      c.mirrored(700, () => cypress(c, [850, 700], 500, '#6c8065'));
      c.mirrored(745, () => {
        c.fill('M470 724Q580 738 690 724Q684 746 660 746H500Q476 746 470 724', '#22332a');
        couple(c, [575, 738], 112, '#22332a');
      });
      c.mirrored(790, () => cypress(c, [170, 790], 780, '#22332a'));
      bokeh(c, 30, [200, 700], 5);
    },
  },
];
