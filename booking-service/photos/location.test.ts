import { expect, test } from 'vitest';
import { sharp } from '../images/sharp.ts';
import {
  locationTags,
  makePhoto,
  readTags,
  shoot,
  storedKeys,
  tagIn,
  withTags,
} from '../testing/photos.ts';
import { testService } from '../testing/vitest.ts';

const PLACE = {
  'EXIF:GPSLatitude': '35.7796',
  'EXIF:GPSLongitude': '78.6382',
  'XMP-exif:GPSLatitude': '35.7796',
  'XMP-exif:GPSLongitude': '-78.6382',
  'XMP-photoshop:City': 'Raleigh',
  'XMP-iptcCore:Location': '12 Oakwood Avenue',
  'XMP-iptcExt:LocationShownSublocation': '12 Oakwood Avenue',
};

async function keepClean(bytes) {
  const { keep } = await shoot(await testService());
  const kept = await keep('home.jpg', bytes);
  const [before, after] = [await readTags(bytes), await readTags(kept.original)];

  expect(locationTags(after)).toEqual([]);
  expect(kept.original.includes('Oakwood')).toBe(false);
  expect(kept.photo.state).toBe('ready');
  const pixelsOf = (file) => sharp(file).raw().toBuffer();
  expect((await pixelsOf(kept.original)).equals(await pixelsOf(bytes))).toBe(true);
  expect((await sharp(kept.original).metadata()).icc).toEqual((await sharp(bytes).metadata()).icc);
  expect(tagIn(after, 'Copyright')).toBe(tagIn(before, 'Copyright'));
  return { ...kept, before, after };
}

test.each(['jpeg', 'png', 'webp', 'tiff', 'avif'])(
  'a %s loses its coordinates and place names, and nothing else',
  async (format) => {
    const picture = await sharp(await makePhoto())
      .withIccProfile('p3')
      .toFormat(format)
      .toBuffer();
    const tags = { ...PLACE, Copyright: '© Longleaf Portraits', 'XMP-dc:Title': 'First look' };
    const { before, after, previews } = await keepClean(await withTags(picture, tags));

    expect(locationTags(before).length).toBeGreaterThanOrEqual(7);
    expect([tagIn(after, 'Copyright'), tagIn(after, 'Title')]).toEqual([
      tags.Copyright,
      'First look',
    ]);
    for (const preview of previews) expect(locationTags(await readTags(preview))).toEqual([]);
  },
);

test('IPTC place names go too', async () => {
  const bytes = await withTags(await makePhoto(), {
    'IPTC:Sub-location': '12 Oakwood Avenue',
    'IPTC:City': 'Raleigh',
  });
  expect(locationTags((await keepClean(bytes)).before)).toEqual([
    expect.stringContaining('IPTC:City'),
  ]);
});

test('a photo with orientation 6 is recorded and shown upright once its location is gone', async () => {
  const { photo, previews, after } = await keepClean(
    await makePhoto({ orientation: 6, gps: true }),
  );
  expect(photo).toMatchObject({ width: 400, height: 600 });
  expect(tagIn(after, 'Orientation')).toBe(6);

  // The dark hills along the foot of the stored frame belong on the left of the upright one.
  const { data, info } = await sharp(previews.at(-1))
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([400, 600]);
  expect(data[300 * 400 + 5]).toBeLessThan(data[300 * 400 + 395] - 50);
});

/** A JPEG with one more segment straight after its first marker. */
function withSegment(jpeg, marker, body) {
  const head = Buffer.from([0xff, marker, (body.length + 2) >> 8, (body.length + 2) & 255]);
  return Buffer.concat([jpeg.subarray(0, 2), head, body, jpeg.subarray(2)]);
}

const xmpWith = (attributes) =>
  `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
   <rdf:Description rdf:about="" ${attributes}/></rdf:RDF></x:xmpmeta>`;
const withXmp = (jpeg, attributes) =>
  withSegment(jpeg, 0xe1, Buffer.from(`http://ns.adobe.com/xap/1.0/\0${xmpWith(attributes)}`));

test('a location under a maker’s own tag takes the other tags with it, but for credit and orientation', async () => {
  const picture = await makePhoto({ orientation: 6 });
  const { after } = await keepClean(
    withXmp(picture, 'xmlns:acme="http://example.com/acme/" acme:GPSFix="Oakwood"'),
  );
  expect([tagIn(after, 'Copyright'), tagIn(after, 'Orientation')]).toEqual([
    'Longleaf Portraits',
    6,
  ]);
});

test('a motion photo loses its video, which has a location of its own', async () => {
  const video = Buffer.from('\0\0\0\x18ftypmp42 +35.7796-078.6382/ Oakwood');
  const camera = 'xmlns:GCamera="http://ns.google.com/photos/1.0/camera/" GCamera:MicroVideo="1"';
  const still = withXmp(await makePhoto(), `${camera} GCamera:MicroVideoOffset="${video.length}"`);
  expect((await keepClean(Buffer.concat([still, video]))).original.includes('ftyp')).toBe(false);
});

test('a second image inside a JPEG loses its location too', async () => {
  const [outer, inner] = [await makePhoto(), await makePhoto({ gps: true })];
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const size = outer.length + 78;
  // A little-endian index with two entries: the number of images, and where each lies.
  const index = Buffer.concat([
    Buffer.from('MPF\0II*\0\x08\0\0\0\x02\0', 'latin1'),
    words(0x0004b001, 1, 2, 0x0007b002, 32, 38, 0),
    words(0x20030000, size, 0, 0, 0, inner.length, size - 10, 0),
  ]);
  const { before } = await keepClean(Buffer.concat([withSegment(outer, 0xe2, index), inner]));
  expect(locationTags(before)[0]).toMatch(/^Doc\d:/);
});

test('a photo whose location cannot be removed is refused', async () => {
  const { service, send } = await shoot(await testService());
  const xmp = xmpWith('xmlns:exif="http://ns.adobe.com/exif/1.0/" exif:GPSLatitude="35,46.78N"');
  const tiff = await sharp(await makePhoto())
    .withXmp(xmp)
    .tiff({ bigtiff: true })
    .toBuffer();

  expect(await send('scan.tif', tiff)).toMatchObject({
    status: 400,
    error: { message: expect.stringContaining('scan.tif may hold a location') },
  });
  expect(await storedKeys(service)).toEqual([]);
});
