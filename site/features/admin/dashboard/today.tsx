import type { ReactNode } from 'react';
import type { Decision } from '../../../../shared/api/deposits.ts';
import type { Today as Needs } from '../../../../shared/api/records.ts';
import { useRead } from '../../../api/queries.ts';
import { Empty } from '../../../ui/notice.tsx';
import { DecisionChoices } from '../money/decision-choices.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { TaskGroup, TaskLink, TaskList } from './task-list.tsx';

/** What waits for the owner, at the top of her dashboard. */
export function Today(): ReactNode {
  const today = useRead('GET /api/admin/today', {});
  return (
    <Section title="Needs you">
      <Loaded query={today}>{(needs) => <Waiting needs={needs} />}</Loaded>
    </Section>
  );
}

function Waiting({ needs }: { needs: Needs }): ReactNode {
  const {
    decisions,
    requests,
    unpriced,
    deposits,
    balances,
    picks,
    galleries,
    inquiries,
    failedMail,
  } = needs;
  const hasTasks = [requests, unpriced, deposits, balances, picks, galleries].some(
    ({ total }) => total > 0,
  );
  if (!hasTasks && decisions.length + inquiries + failedMail === 0) {
    return <Empty>Nothing is waiting for you.</Empty>;
  }
  return (
    <div className="-mb-6 gap-x-12 md:columns-2 xl:columns-3">
      <TaskGroup title="Payments to decide" count={decisions.length}>
        <ul className="divide-line divide-y">
          {decisions.map((decision) => (
            <DecisionRow key={decision.id} decision={decision} />
          ))}
        </ul>
      </TaskGroup>
      <TaskList title="Requests to answer" tasks={requests} />
      <TaskGroup title="New inquiries" count={inquiries}>
        <TaskLink href="/admin/mail">Read and reply</TaskLink>
      </TaskGroup>
      <TaskGroup title="Mail that failed" count={failedMail}>
        <TaskLink href="/admin/mail">See why, and retry</TaskLink>
      </TaskGroup>
      <TaskList title="Prices to set" tasks={unpriced} tab="money" />
      <TaskList title="Unpaid deposits" tasks={deposits} tab="money" />
      <TaskList title="Unpaid balances" tasks={balances} tab="money" />
      <TaskList title="Picks sent" tasks={picks} tab="photos" />
      <TaskList title="Galleries owed" tasks={galleries} tab="photos" />
    </div>
  );
}

function DecisionRow({ decision }: { decision: Decision }): ReactNode {
  const { name, reference, hasBooking, text } = decision;
  return (
    <li>
      {hasBooking ? (
        <TaskLink href={`/admin/bookings/${reference}?tab=money`} detail={reference}>
          {name}
        </TaskLink>
      ) : (
        <p className="py-2.5 font-medium wrap-anywhere">
          {name} <span className="text-muted text-sm font-normal">{reference}, deleted</span>
        </p>
      )}
      <p className="text-sm">{text}</p>
      <DecisionChoices decision={decision} />
    </li>
  );
}
