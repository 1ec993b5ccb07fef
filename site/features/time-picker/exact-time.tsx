import type { ReactNode } from 'react';
import type { WallTime } from '../../../shared/time.ts';
import { Field } from '../../ui/field.tsx';

interface Props {
  chosen: WallTime;
  earliest?: string;
  onChange: (when: WallTime) => void;
}

/** For a time that is typed rather than picked. Its form sets `noValidate`: the studio's rules decide. */
export function ExactTime({ chosen: { date, time }, earliest, onChange }: Props): ReactNode {
  return (
    <div className="grid max-w-sm grow grid-cols-2 gap-3">
      <Field
        label="Date"
        type="date"
        min={earliest}
        max="2099-12-31"
        value={date}
        onChange={(event) => onChange({ date: event.target.value, time })}
      />
      <Field
        label="Time"
        type="time"
        step={30 * 60}
        value={time}
        onChange={(event) => onChange({ date, time: event.target.value })}
      />
    </div>
  );
}
