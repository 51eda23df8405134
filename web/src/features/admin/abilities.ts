import type { Mechanic } from '@/api/mechanics';
import type { paths } from '@/api/schema';
import type { Schemas } from '@/api/types';

type AdminPath<Path = keyof paths> = Path extends `/api/admin/${infer Rest}` ? Rest : never;
type Operation = `${'get' | 'post' | 'put'} ${AdminPath}`;

interface Right {
  operation: Operation;
  roles: Schemas['Role'][];
  /** In a game without it, nobody has the right. */
  mechanic?: Mechanic;
}

const like = (operation: Operation, ...besidesOwner: Schemas['Role'][]): Right => ({
  operation,
  roles: [...besidesOwner, 'owner'],
});

const partOf = (mechanic: Mechanic, right: Right): Right => ({ ...right, mechanic });

/** A test holds each one's roles and mechanic to those that the API document gives its operation. */
export const ABILITIES = {
  readDashboard: like('get dashboard', 'support', 'content', 'finance'),
  readPlayers: like('get players', 'support', 'finance'),
  traceCopies: like('get copies/{id}', 'support', 'finance'),
  grant: like('post players/{id}/grant', 'support', 'finance'),
  transact: like('post players/{id}/transactions', 'support', 'finance'),
  ban: like('post players/{id}/ban', 'support'),
  confirmAge: like('post players/{id}/confirm-age', 'support'),
  invite: like('post invitations', 'support'),
  readSuspiciousPairs: partOf('market', like('get market/suspicious-pairs', 'support', 'finance')),
  readOrders: partOf('market', like('get orders', 'support', 'finance')),
  settle: partOf('market', like('post orders/{id}/settle', 'support', 'finance')),
  deliver: partOf('market', like('post orders/{id}/deliver', 'support', 'finance')),
  release: partOf('market', like('post orders/{id}/release', 'support', 'finance')),
  'close-dispute': partOf('market', like('post orders/{id}/close-dispute', 'support', 'finance')),
  refund: partOf('market', like('post orders/{id}/refund', 'finance')),
  'repaid-outside': partOf('market', like('post orders/{id}/repaid-outside', 'finance')),
  recordConsent: like('post players/{id}/guardian-consent', 'support'),
  handleAbuse: like('post abuse-reports/{id}/close', 'support'),
  handleCashOuts: partOf('cashOut', like('post cash-outs/{id}/claim', 'finance')),
  readApprovals: like('get approvals', 'support', 'finance'),
  approve: like('post approvals/{id}/approve', 'finance'),
  readQueues: like('get queues/dead-letters', 'support', 'finance'),
  requeue: like('post queues/redrive'),
  publish: like('put content', 'content'),
  editCrafting: partOf('crafting', like('put content/synthesis/{id}', 'content')),
  editHunts: partOf('idle', like('put content/stages/{id}', 'content')),
  editBoxes: partOf('idle', like('put content/loot-boxes/{id}', 'content')),
  editExchanges: partOf('exchanges', like('put content/exchanges/{id}', 'content')),
  broadcast: like('post broadcasts', 'support', 'content'),
  runPools: partOf('slot', like('post slots/25/pools', 'finance')),
  readReports: like('get reports/monthly', 'finance'),
  reconcile: partOf('market', like('get reports/reconciliation', 'finance')),
  readSwitches: like('get switches', 'support', 'content', 'finance'),
  setSwitches: like('put switches'),
  manageStaff: like('put staff/{id}'),
  manageKeys: like('post keys'),
  readLog: like('get acts'),
};

export type Ability = keyof typeof ABILITIES;
