import { makePhoto } from '../../../booking-service/testing/photos.ts';

/** Files as off a camera's card: `portrait-1.jpg` and so on, every third one upright. */
export function card(shoot, count) {
  return Array.fromAsync({ length: count }, async (_, index) => ({
    name: `${shoot}-${index + 1}.jpg`,
    mimeType: 'image/jpeg',
    buffer: await makePhoto(index % 3 === 2 ? { width: 400, height: 600 } : {}),
  }));
}
