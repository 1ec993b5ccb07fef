import { useRef, useState } from 'react';
import { useClient } from 'sanity';
import { SANITY_API_VERSION } from '../../shared/content-query.ts';
import { messageOf } from '../../shared/errors.ts';
import { isSystemFile } from '../../shared/photo.ts';
import { cleanCopy } from './clean-copy.ts';

export interface Tally {
  total: number;
  added: number;
  failures: string[];
}

const NONE: Tally = { total: 0, added: 0, failures: [] };

/** Uploads and publishes pictures one after another, at the top of the portfolio. */
export function useAddPictures(): { tally: Tally; add(files: File[], category: string): void } {
  const client = useClient({ apiVersion: SANITY_API_VERSION });
  const [tally, setTally] = useState(NONE);
  const queue = useRef(Promise.resolve());

  async function publish(file: File, category: string): Promise<void> {
    const asset = await client.assets.upload('image', await cleanCopy(file), {
      preserveFilename: false,
    });
    const first = await client.fetch<number | null>(
      'math::min(*[_type == "portfolioPicture"].order)',
    );
    // Named for its content, so that the same picture dropped twice is added once.
    await client.createIfNotExists({
      _id: `picture-${asset.sha1hash}`,
      _type: 'portfolioPicture',
      picture: { _type: 'image', asset: { _type: 'reference', _ref: asset._id } },
      category: category.trim() || undefined,
      order: first === null ? undefined : first - 1,
    });
  }

  function add(dropped: File[], category: string): void {
    const files = dropped.filter(({ name }) => !isSystemFile(name));
    setTally((before) => {
      const running = isFinished(before) ? NONE : before;
      return { ...running, total: running.total + files.length };
    });
    // Each goes on top of the one before, so the last is sent first.
    for (const file of files.toReversed()) {
      queue.current = queue.current
        .then(() => publish(file, category))
        .then(
          () => setTally((now) => ({ ...now, added: now.added + 1 })),
          (error: unknown) => {
            const failure = `${file.name}: ${messageOf(error)}`;
            setTally((now) => ({ ...now, failures: [...now.failures, failure] }));
          },
        );
    }
  }

  return { tally, add };
}

export function isFinished({ total, added, failures }: Tally): boolean {
  return added + failures.length === total;
}
