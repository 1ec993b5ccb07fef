import { expect, test } from 'vitest';
import { originalKey } from '../photos/keys.ts';
import { readConfig } from '../platform/config.ts';
import { openContext } from '../platform/context.ts';
import { book } from '../testing/bookings.ts';
import { addPhotos } from '../testing/photos.ts';
import { hasS3, newBucketFolder, S3_SETTINGS } from '../testing/s3.ts';
import { testService } from '../testing/vitest.ts';
import { moveMedia } from './move-media.ts';

test('a changed MEDIA_STORE is refused until the photos have been moved', async () => {
  const service = await testService({ env: { ...S3_SETTINGS, MEDIA_STORE: 'disk' } });
  const changed = { MEDIA_STORE: newBucketFolder(), S3_ENDPOINT: 'http://127.0.0.1:1' };
  await expect(service.restart(changed)).rejects.toThrow('longleaf move-media');
});

test.runIf(hasS3)(
  'photos move to a bucket and back, byte for byte, and leave nothing behind',
  async () => {
    const service = await testService({ env: { MEDIA_STORE: 'disk' } });
    const [photo] = await addPhotos(service, (await book(service)).reference, 2);
    const bytes = await service.context.store.read(originalKey(photo));

    for (const MEDIA_STORE of [newBucketFolder(), 'disk']) {
      const before = service.context.store;
      await service.halt();
      const context = openContext(readConfig({ ...service.settings, MEDIA_STORE }));
      await moveMedia(context);
      context.db.connection.close();

      await service.restart({ MEDIA_STORE });
      expect(await service.context.store.read(originalKey(photo))).toEqual(bytes);
      expect(await Array.fromAsync(before.list(''))).toEqual([]);
    }
  },
);
