export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/avif';

/** More than the widest size that the site asks for, with room to crop. */
const LONGEST_EDGE = 3200;

/**
 * Redraws a picture, upright and in sRGB, with none of what the camera wrote in the file. Anyone can
 * fetch the file behind a Sanity picture, so its location must never be uploaded.
 */
export async function cleanCopy(file: File): Promise<File> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error('This browser cannot read it as a picture. Export it as a JPEG.');
  });
  const scale = Math.min(1, LONGEST_EDGE / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(bitmap.width * scale),
    Math.ceil(bitmap.height * scale),
  );
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();

  // A logo may be transparent.
  const type = /png|webp/.test(file.type) ? 'image/png' : 'image/jpeg';
  return new File([await canvas.convertToBlob({ type, quality: 0.92 })], file.name, { type });
}
