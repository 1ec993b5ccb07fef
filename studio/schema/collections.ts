import { BlockquoteIcon } from '@sanity/icons/Blockquote';
import { HelpCircleIcon } from '@sanity/icons/HelpCircle';
import { ImagesIcon } from '@sanity/icons/Images';
import { defineField, defineType } from 'sanity';
import { faqFields, portfolioFields, testimonialFields } from '../../shared/content-fields.ts';
import { CategoryInput } from '../pictures/category-input.tsx';
import type { PortfolioPicture } from '../sanity.types.ts';
import { checkedBy, FIGURES, line, order, passage, picture } from './fields.ts';

export const portfolioPicture = defineType({
  name: 'portfolioPicture',
  title: 'Portfolio picture',
  type: 'document',
  icon: ImagesIcon,
  validation: (rule) => [
    rule.custom(checkedBy(portfolioFields)),
    rule.custom((document) =>
      (document as PortfolioPicture | undefined)?.picture?.asset
        ? true
        : { message: 'Please add a picture.', path: ['picture'] },
    ),
  ],
  fields: [
    picture('picture', 'Picture'),
    defineField({
      name: 'category',
      title: 'Category',
      description: 'A service’s name also puts the picture on that service’s page.',
      type: 'string',
      components: { input: CategoryInput },
    }),
    order,
  ],
  preview: {
    select: { title: 'picture.alt', subtitle: 'category', media: 'picture' },
    prepare: ({ title, ...rest }) => ({ title: title || 'No description yet', ...rest }),
  },
});

export const faq = defineType({
  name: 'faq',
  title: 'Question',
  type: 'document',
  icon: HelpCircleIcon,
  validation: (rule) => rule.custom(checkedBy(faqFields)),
  fields: [line('question', 'Question'), passage('answer', 'Answer', 6, FIGURES), order],
  preview: { select: { title: 'question', subtitle: 'answer' } },
});

export const testimonial = defineType({
  name: 'testimonial',
  title: 'Testimonial',
  type: 'document',
  icon: BlockquoteIcon,
  validation: (rule) => rule.custom(checkedBy(testimonialFields)),
  fields: [
    passage('quote', 'Their words', 5),
    line('name', 'Name'),
    line('detail', 'Occasion', 'Such as “Engagement session, Asheville”.'),
    order,
  ],
  preview: { select: { title: 'name', subtitle: 'quote' } },
});
