import pLimit from 'p-limit';
import sharp from 'sharp';
import { medians, report, timed } from '../figures.ts';
import { newSession, upload } from '../galleries.ts';
import { photosOf, SHOOT, type Kind } from '../photos.ts';
import { memoryDuring, startSite } from '../site.ts';

const FEW = { ...SHOOT, count: Math.min(SHOOT.count, 8) };
const OTHER_KINDS: Kind[] = [
  { ...FEW, name: '24 MP, upright', orientation: 6 },
  { ...FEW, name: '24 MP, with GPS', hasLocation: true },
  { ...FEW, name: '24 MP, progressive', progressive: true },
  { ...FEW, name: '20 MP', width: 5472, height: 3648 },
  { ...FEW, name: '33 MP', width: 7008, height: 4672 },
  { ...FEW, name: '45 MP', width: 8192, height: 5464 },
  { ...FEW, name: '61 MP', width: 9504, height: 6336 },
  { ...FEW, name: '12 MP, HEIC', width: 4032, height: 3024, isHeic: true },
];

function thumbnailsMs(files: string[]): Promise<number> {
  sharp.cache(false);
  return timed(() => pLimit(2).map(files, (file) => sharp(file).resize(300).jpeg().toBuffer()));
}

export async function shoot(): Promise<void> {
  const files = await photosOf(SHOOT);
  await using site = await startSite();
  let times = { value: NaN, baseline: NaN };
  const { peak } = await memoryDuring(site, async () => {
    times = await medians(3, {
      baseline: () => thumbnailsMs(files),
      async value() {
        const reference = await newSession(site);
        return timed(() => upload(site, reference, files));
      },
    });
  });
  report({
    name: 'Shoot: first byte to every size ready',
    unit: 'ms',
    ...times,
    must: 3.5,
    goal: 2.6,
  });
  report({ name: 'Peak memory over three shoots', unit: 'MB', value: peak, must: 400 });
}

export async function formats(): Promise<void> {
  await using site = await startSite();
  await upload(site, await newSession(site), (await photosOf(SHOOT)).slice(0, 2));
  for (const kind of OTHER_KINDS) {
    const files = await photosOf(kind);
    const reference = await newSession(site);
    // sharp alone cannot read HEIC.
    const baseline = kind.isHeic ? undefined : await thumbnailsMs(files);
    let value = NaN;
    const { peak } = await memoryDuring(site, async () => {
      value = await timed(() => upload(site, reference, files));
    });
    report({ name: `${files.length} photos of ${kind.name}`, unit: 'ms', value, baseline });
    report({ name: '  peak memory', unit: 'MB', value: peak, must: 400 });
  }
}
