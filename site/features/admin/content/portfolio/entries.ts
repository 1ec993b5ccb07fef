import type { EditorDocument, EditorPicture } from '../../../../../shared/api/content.ts';

export const PORTFOLIO = 'portfolioPicture';

export interface Entry extends EditorDocument {
  values: { picture: EditorPicture; category: string | null; order: number | null };
}
