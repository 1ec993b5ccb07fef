import { mix, repeat, type Canvas } from './canvas.ts';
import { ground, treeline } from './land.ts';
import { birds, bokeh, clouds, glow, lamp, rays, sky, stars, sun, water } from './light.ts';
import { couple, person } from './people.ts';
import { grass, pine, seaOat, tuft } from './plants.ts';
import type { Scene } from './scene.ts';
import { barn, festoon, firework, pot } from './things.ts';

/** Rank behind rank of pines, fading into the colour of the air. */
function savanna(c: Canvas, air: string, near: string): void {
  repeat(4, (t) => {
    const colour = mix(air, near, 0.12 + t * t * 0.5);
    const base = 770 + t * 60;
    const count = Math.round((c.width / 100) * (1.4 - t));
    repeat(count, (across) =>
      pine(
        c,
        [across * c.width + c.between(-50, 50), base + 8],
        c.between(330, 420) * (1 + t * 0.9),
        colour,
      ),
    );
    ground(c, () => base, colour);
    grass(c, () => base, { count: 1500, height: 12 + t * 16 }, [colour]);
    c.band(600, 1000, c.gradient([0, 600], [0, 1000], [`${air}00`, `${air}55`, `${air}00`]));
  });
}

export const piedmont: Scene[] = [
  {
    name: 'longleaf-morning',
    alt: 'A woman walks among tall longleaf pines, through shafts of morning light',
    category: 'Portraits',
    shape: 4 / 5,
    hotspot: { x: 0.5, y: 0.7 },
    use: ['intro'],
    seed: 3,
    draw(c) {
      sky(c, ['#aebfa8', '#ece0ae', '#f5dc9f'], 760);
      sun(c, [560, 300], 20, '#fff0c0');
      savanna(c, '#e8dba6', '#1d3a2c');
      rays(c, [560, 300], [1.2, 2.6], '#fff3c4');
      ground(c, () => 880, c.gradient([0, 880], [0, 1000], ['#5d6238', '#1b2a1b']));
      for (const x of [95, 215, 720]) pine(c, [x, 930], c.between(860, 1000), '#182b21');
      person(c, [430, 900], 165, '#182b21', { dress: true, hat: true });
      grass(c, () => 882, { count: 6500, height: 42, depth: 130 }, [
        '#22341f',
        '#4c562c',
        '#2c3d22',
        '#b5a257',
      ]);
      glow(c, [560, 300], 330, '#fff0c0', 0.6);
    },
  },
  {
    name: 'first-dance',
    alt: 'A couple dance under strings of lights at dusk, with their guests around them',
    category: 'Events',
    shape: 3 / 2,
    hotspot: { x: 0.5, y: 0.62 },
    use: ['events'],
    seed: 9,
    draw(c) {
      sky(c, ['#101f31', '#27405a', '#7b7077', '#e09a62'], 800);
      stars(c, 300);
      c.blurred(2.5, () => {
        treeline(c, 850, 130, '#3a3438');
        for (const x of [70, 230, 1290, 1440]) pine(c, [x, 850], c.between(560, 740), '#1a222b');
      });
      c.band(840, 1000, c.gradient([0, 840], [0, 1000], ['#6b4529', '#17120f']));
      glow(c, [750, 730], 620, '#ffb25e', 0.85);
      c.blurred(2, () => {
        for (const [at, x] of [150, 235, 360, 430, 1070, 1150, 1270, 1345].entries()) {
          const pose = { dress: at % 2 === 0, right: at % 3 ? 'down' : 'hip' } as const;
          person(c, [x, 866], c.between(195, 225), '#2a1f1c', pose);
        }
      });
      festoon(c, [-20, 330], [1520, 390], 3);
      festoon(c, [-20, 90], [1520, 330], 4.5);
      festoon(c, [-20, 280], [1520, 20], 6);
      couple(c, [750, 925], 350, '#140f0e', 'raised');
      grass(c, () => 915, { count: 3500, height: 20, depth: 90 }, ['#140f0e', '#2f2014']);
      bokeh(c, 26, [0, 520], 40);
    },
  },
  {
    name: 'seagrove-pots',
    alt: 'Three Seagrove pots and a few stems of sea oats, in window light',
    category: 'Branding',
    shape: 1,
    hotspot: { x: 0.5, y: 0.6 },
    use: ['branding'],
    seed: 12,
    draw(c) {
      c.band(0, 1000, c.gradient([0, 200], [1000, 700], ['#c9ae8c', '#a3866a', '#6c5644']));
      c.blurred(9, () => {
        for (const [x, y] of [
          [250, 90],
          [490, 160],
          [250, 400],
          [490, 470],
        ]) {
          c.fill(`M${x} ${y}l215 62v285l-215-62Z`, '#ffe5b6', 0.55);
        }
      });
      c.band(790, 1000, c.gradient([0, 790], [300, 1100], ['#8a6240', '#5b3d27', '#2d1e14']));
      repeat(90, () =>
        c.stroke(`M0 ${c.between(795, 1000)}q500 ${c.between(-6, 6)} 1000 0`, '#24160c', 1, 0.12),
      );
      repeat(5, (t) =>
        c.placed([425 + t * 12, 560], t < 0.4 ? -1 : 1, () =>
          seaOat(c, [0, 0], c.between(330, 470), '#55391f'),
        ),
      );
      pot(c, [430, 850], 370, [17, 27, 36, 37, 24, 7, 7, 10], '#35584a');
      pot(c, [660, 875], 210, [26, 42, 52, 48, 28, 31], '#b3653c');
      pot(c, [270, 905], 100, [34, 66, 82, 88], '#dccdb0');
    },
  },
  {
    name: 'farm-in-fog',
    alt: 'A lit barn among pines, across a field of morning fog',
    category: 'Branding',
    shape: 3 / 2,
    hotspot: { x: 0.62, y: 0.6 },
    seed: 27,
    draw(c) {
      sky(c, ['#9aa9b0', '#dccfc0', '#f6d6ae'], 640);
      clouds(c, 30, 420, '#f9e6cf', 0.7);
      sun(c, [400, 470], 24, '#ffdcaa');
      treeline(c, 720, 170, '#d3bfab');
      treeline(c, 720, 100, '#aaa396');
      for (const x of [1130, 1250, 1390, 760]) pine(c, [x, 720], c.between(330, 470), '#66706a');
      ground(c, () => 705, c.gradient([0, 705], [0, 1000], ['#bba883', '#6e6a44', '#2f3521']));
      clouds(c, 600, 790, '#f8e6cd', 0.9);
      barn(c, [930, 745], 200, '#6b3a30');
      grass(c, () => 742, { count: 11000, height: 36, depth: 280 }, [
        '#77703f',
        '#4b4e2c',
        '#b49c63',
        '#5e5c34',
      ]);
      birds(c, [500, 290], 7, '#6b6664');
    },
  },
  {
    name: 'fireworks-on-the-lake',
    alt: 'Gold fireworks over a lake, watched by a couple at the end of a dock',
    category: 'Events',
    shape: 2 / 3,
    hotspot: { x: 0.5, y: 0.55 },
    seed: 2,
    draw(c) {
      sky(c, ['#0b1526', '#1a2b45', '#44465e', '#a06f5c'], 700);
      stars(c, 500);
      firework(c, [400, 250], 170, '#ffc36e');
      firework(c, [190, 430], 95, '#ff9f86');
      firework(c, [500, 500], 55, '#ffe8c0');
      water(c, 700, ['#a9785e', '#4b4659', '#111b2d'], 380);
      c.mirrored(701, () => treeline(c, 702, 44, '#131826'));
      repeat(9, () => lamp(c, [c.between(0, c.width), c.between(692, 699)], 1.1));
      c.fill('M250 880H420L520 1000H150Z', '#090d16');
      couple(c, [335, 890], 150, '#090d16');
    },
  },
  {
    name: 'longleaf-needles',
    alt: 'Long pine needles, close up and lit from behind',
    category: 'Branding',
    shape: 4 / 5,
    hotspot: { x: 0.5, y: 0.45 },
    seed: 17,
    draw(c) {
      sky(c, ['#5d6e3e', '#29442e', '#10221a']);
      glow(c, [620, 170], 850, '#ffdc8e', 0.95);
      bokeh(c, 70, [0, 760], 46);
      c.blurred(7, () => tuft(c, [90, 830], 330, '#5f7d42', 420));
      c.blurred(4, () => tuft(c, [720, 800], 260, '#14291c', 520));
      c.taper(
        [
          [300, 1010, 26],
          [345, 740, 21],
          [410, 480, 17],
        ],
        '#1b1a10',
      );
      repeat(7, (t) =>
        tuft(c, [385 + t * 25, 570 - t * 100], 330, mix('#0f2417', '#6c8a3c', t * t), 150),
      );
      tuft(c, [410, 468], 340, '#f0dc92', 80);
      glow(c, [620, 170], 480, '#ffdc8e', 0.5);
    },
  },
  {
    name: 'photographer-at-dusk',
    alt: 'A photographer beside her tripod in a pine savanna, against a low orange sun',
    category: 'Portraits',
    shape: 4 / 5,
    hotspot: { x: 0.48, y: 0.7 },
    use: ['about'],
    seed: 41,
    draw(c) {
      sky(c, ['#5c5f73', '#c88a72', '#f6ad68', '#fbca80'], 800);
      clouds(c, 60, 520, '#f5b58a', 0.6);
      sun(c, [400, 690], 34, '#ffc271');
      treeline(c, 880, 90, '#c98254');
      for (const x of [30, 170, 610, 760]) pine(c, [x, 870], c.between(300, 420), '#9c5f43');
      ground(c, () => 865, c.gradient([0, 865], [0, 1000], ['#5b3323', '#1c120e']));
      pine(c, [690, 920], 850, '#20140f');
      person(c, [320, 905], 270, '#20140f', {
        dress: true,
        hat: true,
        right: 'round',
        left: 'hip',
      });
      c.stroke('M400 728 362 905M400 728l4 177M400 728l44 177', '#20140f', 3.6);
      c.fill('M384 724v-22h8l3-5h9l3 5h4v4h19v15h-19v3Z', '#20140f');
      grass(c, () => 868, { count: 5500, height: 48, depth: 140 }, [
        '#20140f',
        '#3a2015',
        '#20140f',
        '#93552b',
      ]);
      glow(c, [400, 690], 220, '#ffe9bd', 0.35);
    },
  },
];
