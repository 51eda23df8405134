import type { paths } from '@/api/schema';
import type { Schemas } from '@/api/types';

type AdminPath<Path = keyof paths> = Path extends `/api/admin/${infer Rest}` ? Rest : never;
type Operation = `${'get' | 'post' | 'put'} ${AdminPath}`;

const like = (operation: Operation, ...besidesOwner: Schemas['Role'][]) => ({
  operation,
  roles: [...besidesOwner, 'owner'],
});

/** A test holds each one's roles to those that the API document gives its operation. */
export const ABILITIES = {
  readDashboard: like('get dashboard', 'support', 'content', 'finance'),
  readPlayers: like('get players', 'support', 'finance'),
  traceCopies: like('get copies/{id}', 'support', 'finance'),
  grant: like('post players/{id}/grant', 'support', 'finance'),
  ban: like('post players/{id}/ban', 'support'),
  confirmAge: like('post players/{id}/confirm-age', 'support'),
  invite: like('post invitations', 'support'),
  readOrders: like('get orders', 'support', 'finance'),
  settle: like('post orders/{id}/settle', 'support', 'finance'),
  deliver: like('post orders/{id}/deliver', 'support', 'finance'),
  release: like('post orders/{id}/release', 'support', 'finance'),
  'close-dispute': like('post orders/{id}/close-dispute', 'support', 'finance'),
  refund: like('post orders/{id}/refund', 'finance'),
  'repaid-outside': like('post orders/{id}/repaid-outside', 'finance'),
  recordConsent: like('post players/{id}/guardian-consent', 'support'),
  handleAbuse: like('post abuse-reports/{id}/close', 'support'),
  handleCashOuts: like('post cash-outs/{id}/claim', 'finance'),
  readApprovals: like('get approvals', 'support', 'finance'),
  approve: like('post approvals/{id}/approve', 'finance'),
  readQueues: like('get queues/dead-letters', 'support', 'finance'),
  requeue: like('post queues/redrive'),
  publish: like('put content', 'content'),
  broadcast: like('post broadcasts', 'support', 'content'),
  runPools: like('post slots/25/pools', 'finance'),
  readReports: like('get reports/monthly', 'finance'),
  readSwitches: like('get switches', 'support', 'content', 'finance'),
  setSwitches: like('put switches'),
  manageStaff: like('put staff/{id}'),
  readLog: like('get acts'),
};

export type Ability = keyof typeof ABILITIES;
