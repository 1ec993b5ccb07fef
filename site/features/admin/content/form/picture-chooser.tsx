import type { ReactNode } from 'react';
import type { EditorPicture } from '../../../../../shared/api/content.ts';
import { useRead } from '../../../../api/queries.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Uploader } from '../../photos/uploads/uploader.tsx';
import { Thumbnail } from '../thumbnail.tsx';

const DESTINATION = {
  endpoint: '/api/admin/picture-uploads',
  metadata: { to: 'page' },
  label: 'Site pictures',
  href: '/admin/site',
};

interface Props {
  onChoose: (picture: EditorPicture) => void;
  onClose: () => void;
}

/** Any picture that the site already has, or a new one, which stays out of the portfolio. */
export function PictureChooser({ onChoose, onClose }: Props): ReactNode {
  const library = useRead('GET /api/admin/pictures', {});

  async function chooseNew({ id }: { id: string }): Promise<void> {
    const { data } = await library.refetch();
    const picture = data?.pictures.find(({ assetId }) => assetId === id);
    if (picture) onChoose(picture);
  }

  return (
    <Dialog title="Choose a picture" onClose={onClose}>
      <Uploader destination={DESTINATION} onArrived={chooseNew} />
      <Loaded query={library}>
        {({ pictures }) => (
          <ul className="mt-4 grid grid-cols-3 gap-2 sm:grid-cols-4">
            {pictures.map((picture, index) => (
              <li key={picture.assetId}>
                <button
                  type="button"
                  aria-label={picture.alt || `Picture ${index + 1}`}
                  className="block w-full hover:opacity-80"
                  onClick={() => onChoose(picture)}
                >
                  <Thumbnail picture={picture} />
                </button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Dialog>
  );
}
