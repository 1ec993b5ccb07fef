import type { AssetSource, AssetSourceUploader, AssetSourceUploadFile } from 'sanity';
import { cleanCopy } from './clean-copy.ts';

type Listener = Parameters<AssetSourceUploader['subscribe']>[0];

/** Makes a picture field upload a clean copy in place of the file that it is given. */
export function withoutLocation(source: AssetSource): AssetSource {
  if (!source.Uploader) return source;

  class CleanUploader extends source.Uploader {
    #listener: Listener | undefined;

    override subscribe(listener: Listener): () => void {
      this.#listener = listener;
      return super.subscribe(listener);
    }

    override upload(
      ...[files, options]: Parameters<AssetSourceUploader['upload']>
    ): AssetSourceUploadFile[] {
      Promise.all(files.map(cleanCopy)).then(
        (copies) => super.upload(copies, options),
        () => {
          this.#listener?.({ type: 'error', files: [] });
          this.#listener?.({ type: 'all-complete', files: [] });
        },
      );
      return [];
    }
  }
  return { ...source, Uploader: CleanUploader };
}
