import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';
import { InquiryList } from './inquiry-list.tsx';
import { MessageList } from './message-list.tsx';

export default function InboxPage(): ReactNode {
  return (
    <Page title="Mail">
      <div className="grid gap-x-16 gap-y-8 lg:grid-cols-2">
        <InquiryList />
        <MessageList title="Outbox" />
      </div>
    </Page>
  );
}
