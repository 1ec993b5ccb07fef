import { useState, type ReactNode } from 'react';
import type { Booking } from '../../../../../shared/booking.ts';
import { mailtoLink, telLink } from '../../../../../shared/contact-links.ts';
import { Button } from '../../../../ui/button.tsx';
import { Facts } from '../../../../ui/facts.tsx';
import { Section } from '../../parts/section.tsx';
import { EditDialog } from './edit-dialog.tsx';

/** One tap to write or call, with a target tall enough for a thumb. */
export function Reach({
  href,
  children,
}: {
  href: string | undefined;
  children: string;
}): ReactNode {
  if (!href) return children;
  return (
    <a
      href={href}
      target={href.startsWith('https:') ? '_blank' : undefined}
      rel="noreferrer"
      className="link -my-1 inline-block py-1"
    >
      {children}
    </a>
  );
}

function profile(instagram: string): string | undefined {
  const handle = /^(?:(?:https?:\/\/)?(?:www\.)?instagram\.com\/|@)?([\w.]+)\/?(?:\?.*)?$/i.exec(
    instagram,
  )?.[1];
  return handle && `https://www.instagram.com/${handle}`;
}

export function ClientSection({ booking }: { booking: Booking }): ReactNode {
  const { name, email, phone, instagram, notes } = booking;
  const [isEditing, setEditing] = useState(false);
  return (
    <Section
      title="Client"
      actions={
        <Button className="button-small" onClick={() => setEditing(true)}>
          Edit
        </Button>
      }
    >
      <Facts
        rows={[
          ['Name', name],
          [
            'Email',
            email ? <Reach href={mailtoLink(email)}>{email}</Reach> : 'None, so no mail is sent',
          ],
          ['Phone', phone && <Reach href={telLink(phone)}>{phone}</Reach>],
          ['Instagram', instagram && <Reach href={profile(instagram)}>{instagram}</Reach>],
          ['Notes', notes],
        ]}
      />
      {isEditing && <EditDialog booking={booking} onClose={() => setEditing(false)} />}
    </Section>
  );
}
