import { DocumentTextIcon } from '@sanity/icons/DocumentText';
import { defineArrayMember, defineField, defineType } from 'sanity';
import { policyFields } from '../../shared/content-fields.ts';
import { formatMoney } from '../../shared/money.ts';
import { checkedBy, FIGURES, number, passage } from './fields.ts';

export const policies = defineType({
  name: 'policies',
  title: 'Policies',
  type: 'document',
  icon: DocumentTextIcon,
  validation: (rule) => rule.custom(checkedBy(policyFields)),
  fields: [
    number('depositPercent', 'Deposit (%)', 'Bookings already made keep the rate they were given.'),
    number('noticeHours', 'Notice (hours)', 'Until then, a client can move or cancel by herself.'),
    number('salesTaxPercent', 'Sales tax (%)', 'Leave it empty for none.'),
    defineField({
      name: 'travelBands',
      title: 'Travel fees',
      description: 'One way from your home base. Past the last band, travel is a custom quote.',
      type: 'array',
      options: { sortable: false },
      of: [
        defineArrayMember({
          name: 'travelBand',
          title: 'Band',
          type: 'object',
          options: { columns: 2 },
          fields: [number('upToMiles', 'Up to (miles)'), number('fee', 'Fee ($)')],
          preview: {
            select: { miles: 'upToMiles', fee: 'fee' },
            prepare: ({ miles, fee }) => ({
              title: `Up to ${miles ?? '…'} miles`,
              subtitle: fee ? formatMoney(Math.round(fee * 100)) : 'Free',
            }),
          },
        }),
      ],
    }),
    passage('terms', 'Terms', 16, `Clients accept these before they pay. ${FIGURES}`),
    passage('privacy', 'Privacy', 16),
  ],
  preview: { prepare: () => ({ title: 'Policies' }) },
});
