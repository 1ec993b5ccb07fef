import { CalendarIcon } from '@sanity/icons/Calendar';
import { defineField, defineType, getPublishedId, type CustomValidator } from 'sanity';
import { serviceFields, serviceSlug } from '../../shared/content-fields.ts';
import { SANITY_API_VERSION } from '../../shared/content-query.ts';
import { slugOf } from '../../shared/content.ts';
import { formatMoney } from '../../shared/money.ts';
import type { Service } from '../sanity.types.ts';
import { checkedBy, FIGURES, line, number, order, passage, picture } from './fields.ts';

const fitsWithPublished: CustomValidator = async (document, { getClient }) => {
  const draft = document as Service;
  const published = await getClient({ apiVersion: SANITY_API_VERSION }).fetch<Service[]>(
    '*[_type == "service"]{ _id, slug, retired }',
    {},
    { perspective: 'published' },
  );
  const before = published.find(({ _id }) => _id === getPublishedId(draft._id));

  if (before?.slug?.current && before.slug.current !== draft.slug?.current) {
    const message = `Bookings and links use “${before.slug.current}”, so it has to stay.`;
    return { message, path: ['slug'] };
  }
  if (draft.retired && published.every((other) => other === before || other.retired)) {
    return { message: 'At least one service must be on offer.', path: ['retired'] };
  }
  return true;
};

export const service = defineType({
  name: 'service',
  title: 'Service',
  type: 'document',
  icon: CalendarIcon,
  initialValue: { minutes: 60, retired: false },
  validation: (rule) => [
    rule.custom(checkedBy(serviceFields.extend({ slug: serviceSlug }))),
    rule.custom(fitsWithPublished),
  ],
  fields: [
    line('name', 'Name'),
    defineField({
      name: 'slug',
      title: 'Address',
      description: 'The end of its page’s address. It is fixed once you publish.',
      type: 'slug',
      options: { source: 'name', slugify: slugOf },
    }),
    number(
      'price',
      'Price ($)',
      'Empty means “quoted on confirmation”. Existing bookings keep theirs.',
    ),
    number('minutes', 'Minutes', 'How long it blocks your calendar.'),
    line('label', 'Length as visitors read it', 'Such as “45–60 min”.'),
    passage('description', 'In a sentence', 2),
    passage('details', 'Details', 8, `For the service’s own page. ${FIGURES}`),
    picture('picture', 'Picture'),
    defineField({
      name: 'retired',
      title: 'Retired',
      description: 'Takes it off the site. Its bookings stay, and you can bring it back.',
      type: 'boolean',
    }),
    order,
  ],
  preview: {
    select: { title: 'name', media: 'picture', label: 'label', price: 'price', retired: 'retired' },
    prepare({ title, media, label, price, retired }) {
      const cost = typeof price === 'number' ? formatMoney(Math.round(price * 100)) : 'Quoted';
      return {
        title,
        media,
        subtitle: retired ? 'Retired' : [cost, label].filter(Boolean).join(' · '),
      };
    },
  },
});
