import type { LightboxPicture } from '../../ui/lightbox/lightbox.ts';

export function imagesIn(root: ParentNode): HTMLImageElement[] {
  return [...root.querySelectorAll<HTMLImageElement>('.wall img')];
}

/** Reads a tile back from the page, so that no list of pictures has to be sent twice. */
export function pictureOf(image: HTMLImageElement): LightboxPicture {
  return {
    id: image.parentElement?.dataset.photo ?? '',
    width: Number(image.getAttribute('width')),
    height: Number(image.getAttribute('height')),
    src: image.src,
    srcset: image.srcset,
    alt: image.alt,
    placeholder: image.style.backgroundImage.split('"')[1],
  };
}
