import { CogIcon } from '@sanity/icons/Cog';
import { HomeIcon } from '@sanity/icons/Home';
import { UserIcon } from '@sanity/icons/User';
import { defineArrayMember, defineField, defineType } from 'sanity';
import { aboutFields, homeFields, siteFields } from '../../shared/content-fields.ts';
import { checkedBy, line, passage, picture } from './fields.ts';

export const siteDetails = defineType({
  name: 'siteDetails',
  title: 'Site details',
  type: 'document',
  icon: CogIcon,
  validation: (rule) => rule.custom(checkedBy(siteFields)),
  fields: [
    line('name', 'Business name'),
    picture('logo', 'Logo', 'Without one, the header shows your business name.'),
    line('tagline', 'Tagline', 'One sentence, at the foot of every page.'),
    passage('description', 'Description', 3, 'Shown by search engines and in link previews.'),
    line('email', 'Contact email'),
    line('phone', 'Phone'),
    line('location', 'Location line', 'Such as “Raleigh, North Carolina · available statewide”.'),
    defineField({
      name: 'homeBase',
      title: 'Home base',
      description: 'Where your studio is. Travel and sunset are worked out from here.',
      type: 'object',
      options: { columns: 3 },
      fields: [line('town', 'Town'), line('state', 'State'), line('zip', 'ZIP code')],
    }),
    defineField({
      name: 'social',
      title: 'Social links',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'socialLink',
          title: 'Link',
          type: 'object',
          fields: [
            line('label', 'Name'),
            line('url', 'Address', 'Such as instagram.com/yourname.'),
          ],
          preview: { select: { title: 'label', subtitle: 'url' } },
        }),
      ],
    }),
  ],
  preview: { prepare: () => ({ title: 'Site details' }) },
});

export const homePage = defineType({
  name: 'homePage',
  title: 'Home page',
  type: 'document',
  icon: HomeIcon,
  validation: (rule) => rule.custom(checkedBy(homeFields)),
  fields: [
    picture('picture', 'Opening picture', 'Set the hotspot on what must stay in view on a phone.'),
    line('headline', 'Headline', 'The one sentence that the page opens with.'),
    line('badge', 'Badge', 'Such as “Now booking across North Carolina”.'),
    line('introHeading', 'Introduction heading'),
    passage('intro', 'Introduction', 6, 'Each line is a paragraph.'),
    picture('introPicture', 'Introduction picture'),
    defineField({
      name: 'steps',
      title: 'How It Works',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'step',
          title: 'Step',
          type: 'object',
          fields: [line('title', 'Title'), passage('text', 'Text', 3)],
          preview: { select: { title: 'title', subtitle: 'text' } },
        }),
      ],
    }),
    line('closingHeading', 'Closing heading'),
    passage('closing', 'Closing words', 3),
  ],
  preview: { prepare: () => ({ title: 'Home page' }) },
});

export const aboutPage = defineType({
  name: 'aboutPage',
  title: 'About',
  type: 'document',
  icon: UserIcon,
  validation: (rule) => rule.custom(checkedBy(aboutFields)),
  fields: [
    line('heading', 'Heading'),
    passage('body', 'Your story', 14, 'Each line is a paragraph.'),
    picture('picture', 'Picture'),
  ],
  preview: { prepare: () => ({ title: 'About' }) },
});
