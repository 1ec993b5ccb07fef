/** The part that heic-worker.ts uses. The package has no types for its Node entry. */
declare module 'libheif-js/wasm-bundle.js' {
  interface Plane {
    /** A view of the decoder's own memory. */
    data: Uint8Array;
    width: number;
    height: number;
    stride: number;
  }

  const libheif: {
    HeifDecoder: new () => { decode(file: Uint8Array): { handle: unknown }[] };
    heif_colorspace: { heif_colorspace_RGB: unknown };
    heif_chroma: { heif_chroma_interleaved_RGB: unknown; heif_chroma_interleaved_RGBA: unknown };
    heif_js_decode_image2(
      handle: unknown,
      colorspace: unknown,
      chroma: unknown,
    ): { channels?: Plane[] };
  };
  export default libheif;
}
