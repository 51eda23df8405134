import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import { bringIntoView } from './bringIntoView';

export type Tone = 'good' | 'bad' | 'warn' | 'neutral';

interface Titled {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, actions, children }: Titled & { lead?: string }) {
  return (
    <div className="page">
      <title>{`${title} · Forja`}</title>
      <div className="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Panel({
  title,
  note,
  actions,
  className,
  children,
}: Titled & { note?: ReactNode; className?: string }) {
  const id = useId();
  return (
    <section className={clsx('panel', className)} aria-labelledby={id}>
      <div className="panel-head">
        <h2 id={id}>{title}</h2>
        {note !== undefined && <span className="muted small">{note}</span>}
        {actions && <div className="row push">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={clsx('badge', tone)}>{children}</span>;
}

interface NoticeProps {
  tone?: Tone;
  /** It tells an outcome, so it is scrolled to and read out. A `bad` one always does. */
  live?: boolean;
  children: ReactNode;
}

export function Notice({ tone = 'neutral', live, children }: NoticeProps) {
  // Unlike a status, an alert is read out even when it enters the page with its text.
  const outcome = (live ?? tone === 'bad') && { role: 'alert', ref: bringIntoView };
  return (
    <div className={clsx('notice', tone)} {...outcome}>
      {children}
    </div>
  );
}

type Pairs = readonly (readonly [label: string, value: ReactNode])[];

/** Labelled values: as lines, or as `tiles` for headline figures. */
export function Facts({ rows, tiles }: { rows: Pairs; tiles?: boolean }) {
  return (
    <dl className={tiles ? 'stats' : 'facts'}>
      {rows.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
