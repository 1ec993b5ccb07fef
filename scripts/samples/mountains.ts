import { repeat } from './canvas.ts';
import { crag, ground, ridges } from './land.ts';
import { birds, clouds, glow, sky, stars, sun } from './light.ts';
import { couple, person } from './people.ts';
import { grass, pine } from './plants.ts';
import type { Scene } from './scene.ts';

export const mountains: Scene[] = [
  {
    name: 'blue-ridge-sunrise',
    alt: 'A couple hand in hand on a crag, above layers of the Blue Ridge at sunrise',
    category: 'Couples',
    shape: 3 / 2,
    hotspot: { x: 0.7, y: 0.58 },
    use: ['hero'],
    seed: 11,
    draw(c) {
      sky(c, ['#6f8c9b', '#b4b5ac', '#efc9a0', '#f9c285'], 470);
      clouds(c, 20, 300, '#f8d9b8', 0.75);
      clouds(c, 250, 400, '#d99f86', 0.5);
      sun(c, [850, 378], 24, '#ffd08a');
      ridges(c, { from: 440, to: 900, count: 8, far: '#d3a995', near: '#16343f', haze: '#dcc3b0' });
      glow(c, [850, 400], 620, '#ffb871', 0.5);
      glow(c, [850, 378], 150, '#fffaec', 0.95);
      const line = crag(c, [1060, 790], '#131d20');
      grass(c, line, { count: 3200, height: 19 }, ['#131d20']);
      couple(c, [1045, 792], 150, '#131d20');
      pine(c, [1462, 850], 480, '#131d20');
      birds(c, [470, 300], 5, '#5d5658');
    },
  },
  {
    name: 'moon-over-the-parkway',
    alt: 'A full moon over blue ridges, with two small figures watching from a rock',
    category: 'Couples',
    shape: 4 / 5,
    hotspot: { x: 0.6, y: 0.66 },
    seed: 5,
    draw(c) {
      sky(c, ['#142a45', '#35567a', '#8a93ab', '#e0b5a8'], 560);
      stars(c, 380);
      glow(c, [250, 270], 260, '#e9e4dc', 0.5);
      c.disc([250, 270], 27, '#fbf3e2');
      clouds(c, 260, 500, '#c9adb4', 0.55);
      ridges(c, { from: 530, to: 930, count: 7, far: '#8d8eab', near: '#0f2238', haze: '#9db0cb' });
      crag(c, [560, 800], '#09131f');
      couple(c, [540, 801], 104, '#09131f');
    },
  },
  {
    name: 'max-patch',
    alt: 'A woman holding her hat in the wind, on a grassy bald above hazy mountains',
    category: 'Portraits',
    shape: 4 / 5,
    hotspot: { x: 0.56, y: 0.6 },
    use: ['portraits'],
    seed: 23,
    draw(c) {
      sky(c, ['#c79a8a', '#ecb995', '#fbd9a4'], 600);
      clouds(c, 40, 420, '#fde6c6', 0.7);
      sun(c, [300, 500], 30, '#ffd48f');
      c.blurred(1.6, () =>
        ridges(c, {
          from: 590,
          to: 850,
          count: 5,
          far: '#e3b092',
          near: '#6d5560',
          haze: '#f3c9a2',
        }),
      );
      const bald = (x: number): number => 862 + (x - 520) ** 2 / 5200;
      ground(c, bald, c.gradient([0, 850], [0, 1000], ['#4b2f25', '#21160f']));
      person(c, [470, 872], 400, '#2c1b19', { dress: true, hat: true, right: 'hat', left: 'out' });
      grass(c, bald, { count: 5200, height: 62, depth: 150 }, [
        '#2c1b19',
        '#3c261c',
        '#2c1b19',
        '#a56c38',
      ]);
      glow(c, [300, 500], 400, '#fff0d0', 0.3);
    },
  },
  {
    name: 'smokies-after-rain',
    alt: 'A walker in a hat looks over green ridges wrapped in mist after rain',
    category: 'Portraits',
    shape: 16 / 10,
    hotspot: { x: 0.72, y: 0.62 },
    seed: 8,
    draw(c) {
      sky(c, ['#c5cfc9', '#efeadb'], 320);
      glow(c, [420, 120], 800, '#fff8e2', 0.8);
      ridges(c, { from: 270, to: 880, count: 8, far: '#bfccc4', near: '#1c3d33', haze: '#e8ece0' });
      clouds(c, 480, 800, '#eef0e6', 0.75);
      const line = crag(c, [1170, 770], '#11221c');
      grass(c, line, { count: 1400, height: 18 }, ['#11221c']);
      person(c, [1140, 771], 170, '#11221c', { hat: true, left: 'hip' });
      repeat(2, (t) => pine(c, [1440 + t * 120, 830], 430 + t * 150, '#11221c'));
    },
  },
];
