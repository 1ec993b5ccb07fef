import type { ListItemBuilder, StructureResolver } from 'sanity/structure';
import { CollectionPane } from './collection/collection-pane.tsx';

export const structure: StructureResolver = (S) => {
  const singleton = (id: string): ListItemBuilder => S.listItem().singleton(id);

  const collection = (type: string, title: string): ListItemBuilder =>
    S.listItem()
      .id(type)
      .title(title)
      .schemaType(type)
      .child(
        S.component(CollectionPane)
          .id(type)
          .title(title)
          .options({ type })
          .canHandleIntent((_intent, params) => params.type === type)
          .child((id) => S.document().documentId(id).schemaType(type)),
      );

  return S.list()
    .title('Your site')
    .items([
      collection('portfolioPicture', 'Portfolio'),
      collection('service', 'Services'),
      S.divider(),
      singleton('homePage'),
      singleton('aboutPage'),
      collection('faq', 'FAQ'),
      collection('testimonial', 'Testimonials'),
      S.divider(),
      singleton('siteDetails'),
      singleton('policies'),
    ]);
};
