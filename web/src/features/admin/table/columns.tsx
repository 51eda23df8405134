import type { ReactNode } from 'react';
import { dateTime, money, number } from '@/i18n/format';
import { PlayerLink } from '../PlayerLink';
import type { Cell } from './csv';

export interface Column<Row> {
  title: string;
  /** What is exported, and also what is shown unless there is a `show`. */
  value: (row: Row) => Cell;
  show?: (row: Row) => ReactNode;
  numeric?: boolean;
}

type Read<Row, Value> = (row: Row) => Value | null | undefined;

export const column = <Row,>(
  title: string,
  value: Column<Row>['value'],
  show?: Column<Row>['show'],
): Column<Row> => ({ title, value, show });

function formatted<Value extends Cell>(
  format: (value: Value) => ReactNode,
  { numeric, exported }: { numeric?: boolean; exported?: (value: Value) => Cell } = {},
) {
  return <Row,>(title: string, read: Read<Row, Value>): Column<Row> => ({
    title,
    numeric,
    value: (row) => {
      const value = read(row);
      return value != null && exported ? exported(value) : value;
    },
    show: (row) => {
      const value = read(row);
      return value == null ? undefined : format(value);
    },
  });
}

const hundredths = { numeric: true, exported: (value: number) => value / 100 };

export const numberColumn = formatted(number, { numeric: true });
export const moneyColumn = formatted(money, hundredths);
/** Of basis points. */
export const percentColumn = formatted((points: number) => `${number(points / 100)}%`, hundredths);
export const dateColumn = formatted<string>(dateTime);
export const codeColumn = formatted((code: string) => <code>{code}</code>);
export const playerColumn = formatted((id: string) => <PlayerLink id={id} />);

/** For rows that bring the account's name with them. */
export const namedColumn = <Row,>(
  title: string,
  read: Read<Row, { id: string; name?: string | null }>,
): Column<Row> => ({
  title,
  value: (row) => read(row)?.name ?? read(row)?.id,
  show: (row) => {
    const account = read(row);
    return account && <PlayerLink {...account} />;
  },
});
/** Of what a person wrote. */
export const proseColumn = formatted((text: string) => (
  <span className="admin-long admin-lines">{text}</span>
));
