import type { ReactNode } from 'react';
import { Icon } from '../../../ui/icon.tsx';

interface Props {
  name: string;
  isFavorite: boolean;
  onChange: (isFavorite: boolean) => void;
}

export function Heart({ name, isFavorite, onChange }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-label={`Favorite ${name}`}
      aria-pressed={isFavorite}
      className="text-muted hover:text-ink aria-pressed:text-pine grid size-11 shrink-0 place-items-center -outline-offset-4"
      onClick={() => onChange(!isFavorite)}
    >
      <Icon name="heart" className={isFavorite ? 'size-5 fill-current' : 'size-5'} />
    </button>
  );
}
