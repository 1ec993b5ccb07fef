import { useState, type ReactNode } from 'react';
import type { EditorPicture } from '../../../../../shared/api/content.ts';
import { Button } from '../../../../ui/button.tsx';
import { PictureChooser } from './picture-chooser.tsx';
import { PictureDetails } from './picture-details.tsx';

interface Props {
  picture: EditorPicture | null;
  /** It is always shown whole, so it needs no focal point or description. */
  uncropped?: boolean;
  onChange: (picture: EditorPicture | null) => void;
}

export function PictureField({ picture, uncropped, onChange }: Props): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <div className="space-y-3">
      {picture && uncropped && <img src={picture.thumbnailUrl} alt="" className="max-h-20" />}
      {picture && !uncropped && <PictureDetails picture={picture} onChange={onChange} />}
      <div className="flex items-center gap-2">
        <Button onClick={() => setChoosing(true)}>
          {picture ? 'Change picture' : 'Choose a picture'}
        </Button>
        {picture && (
          <Button look="quiet" onClick={() => onChange(null)}>
            Use none
          </Button>
        )}
        {picture?.sample && <span className="badge ml-auto">Sample</span>}
      </div>
      {isChoosing && (
        <PictureChooser
          onClose={() => setChoosing(false)}
          onChoose={(chosen) => {
            onChange(chosen);
            setChoosing(false);
          }}
        />
      )}
    </div>
  );
}
