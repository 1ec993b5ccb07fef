import type { ReactNode } from 'react';
import { mailtoLink } from '../../../shared/contact-links.ts';
import { offeredServices, type Content } from '../../../shared/content.ts';
import { Article } from '../../layout/article.tsx';
import { Onward } from '../../layout/prose.tsx';
import { Field, Select, TextArea } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';

/** Plain HTML, which inquiry-script.ts sends. */
export function Inquiry({ content }: { content: Content }): ReactNode {
  const { email } = content.site;
  return (
    <Article
      eyebrow="Get in touch"
      title="No date yet? Say hello."
      aside="Tell me what you have in mind, however rough, and I’ll write back by email."
    >
      <form
        id="inquiry"
        method="post"
        noValidate
        className="grid gap-6 sm:grid-cols-2 noscript:hidden"
      >
        <Field label="Name" name="name" autoComplete="name" required />
        <Field label="Email" name="email" type="email" autoComplete="email" required />
        <Select label="Kind of session" name="serviceId" className="col-span-full">
          <option value="">Not sure yet</option>
          {offeredServices(content).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <TextArea label="Message" name="message" rows={7} required className="col-span-full" />
        <div className="col-span-full">
          <button className="button button-primary button-large">Send message</button>
        </div>
      </form>
      <template id="problem">
        <p id="inquiry-problem" role="alert" className="text-danger mt-1.5 text-sm" />
      </template>
      <div id="thanks" hidden>
        <h2 tabIndex={-1} className="title">
          Thank you. Your message is with me.
        </h2>
        <p className="lede mt-4 mb-4">I’ll reply to the address you gave as soon as I can.</p>
        <Onward href="/portfolio">See the work meanwhile</Onward>
      </div>
      <Notice className="not-noscript:hidden">
        This form needs JavaScript.{' '}
        {email && (
          <a href={mailtoLink(email)} className="link">
            Write to {email} instead.
          </a>
        )}
      </Notice>
    </Article>
  );
}
