import {
  ChartColumn,
  Cherry,
  Coins,
  Gift,
  Hammer,
  History,
  KeyRound,
  LayoutDashboard,
  Library,
  Map,
  Megaphone,
  ReceiptText,
  Server,
  Stamp,
  ToggleRight,
  UserCog,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { Catalog } from '@/features/admin-content/Catalog';
import { Affixes, Qualities, Synthesis } from '@/features/admin-content/Crafting';
import { Currencies } from '@/features/admin-content/Currencies';
import { Events } from '@/features/admin-content/Events';
import { Exchanges } from '@/features/admin-content/Exchanges';
import { Items } from '@/features/admin-content/Items';
import { DropTables, LootBoxes } from '@/features/admin-content/Loot';
import { Revisions } from '@/features/admin-content/Revisions';
import { Pets, Runes, Skills } from '@/features/admin-content/Training';
import { Translations } from '@/features/admin-content/Translations';
import { Difficulties, Monsters, Stages } from '@/features/admin-content/World';
import { Dashboard } from '@/features/admin-dashboard/Dashboard';
import { SuspiciousPairs } from '@/features/admin-market/SuspiciousPairs';
import { CashOuts } from '@/features/admin-money/CashOuts';
import { OrderCase } from '@/features/admin-money/OrderCase';
import { Orders } from '@/features/admin-money/Orders';
import { PoolFile } from '@/features/admin-money/PoolFile';
import { Pools } from '@/features/admin-money/Pools';
import { Queues } from '@/features/admin-money/Queues';
import { AbuseReports } from '@/features/admin-players/AbuseReports';
import { CopySearch, CopyTrace } from '@/features/admin-players/Copies';
import { PlayerFile } from '@/features/admin-players/PlayerFile';
import { Players } from '@/features/admin-players/Players';
import { Monthly } from '@/features/admin-reports/Monthly';
import { Reconciliation } from '@/features/admin-reports/Reconciliation';
import { Approvals } from '@/features/admin-staff/Approvals';
import { Invitations } from '@/features/admin-staff/Invitations';
import { Keys } from '@/features/admin-staff/Keys';
import { Notify } from '@/features/admin-staff/Notify';
import { SecondFactor } from '@/features/admin-staff/SecondFactor';
import { Staff } from '@/features/admin-staff/Staff';
import { StaffLog } from '@/features/admin-staff/StaffLog';
import { Switches } from '@/features/admin-staff/Switches';
import type { Ability } from './access';

interface View {
  /** Its address is `/admin/<name>`. */
  name: keyof Texts['admin']['view'];
  needs?: Ability;
  List: ComponentType;
  /** At `/admin/<name>/<id>`. */
  Detail?: ComponentType<{ id: string }>;
}

export interface Section {
  name: keyof Texts['admin']['section'];
  icon: LucideIcon;
  views: View[];
}

export const SECTIONS: Section[] = [
  {
    name: 'dashboard',
    icon: LayoutDashboard,
    views: [{ name: 'dashboard', needs: 'readDashboard', List: Dashboard }],
  },
  {
    name: 'players',
    icon: Users,
    views: [
      { name: 'players', needs: 'readPlayers', List: Players, Detail: PlayerFile },
      { name: 'copies', needs: 'traceCopies', List: CopySearch, Detail: CopyTrace },
      { name: 'abuse-reports', needs: 'handleAbuse', List: AbuseReports },
      { name: 'suspicious-pairs', needs: 'readSuspiciousPairs', List: SuspiciousPairs },
      { name: 'invitations', needs: 'invite', List: Invitations },
    ],
  },
  {
    name: 'orders',
    icon: ReceiptText,
    views: [
      { name: 'orders', needs: 'readOrders', List: Orders, Detail: OrderCase },
      { name: 'cash-outs', needs: 'handleCashOuts', List: CashOuts },
      { name: 'queues', needs: 'readQueues', List: Queues },
    ],
  },
  {
    name: 'approvals',
    icon: Stamp,
    views: [{ name: 'approvals', needs: 'readApprovals', List: Approvals }],
  },
  { name: 'catalog', icon: Library, views: [{ name: 'catalog', needs: 'publish', List: Catalog }] },
  {
    name: 'creator',
    icon: Hammer,
    views: [
      { name: 'items', needs: 'publish', List: Items },
      { name: 'qualities', needs: 'editCrafting', List: Qualities },
      { name: 'affixes', needs: 'editCrafting', List: Affixes },
      { name: 'synthesis', needs: 'editCrafting', List: Synthesis },
      { name: 'translations', needs: 'publish', List: Translations },
    ],
  },
  {
    name: 'economy',
    icon: Coins,
    views: [
      { name: 'currencies', needs: 'publish', List: Currencies },
      { name: 'exchanges', needs: 'editExchanges', List: Exchanges },
      { name: 'events', needs: 'publish', List: Events },
    ],
  },
  {
    name: 'stages',
    icon: Map,
    views: [
      { name: 'stages', needs: 'editHunts', List: Stages },
      { name: 'monsters', needs: 'editHunts', List: Monsters },
      { name: 'difficulties', needs: 'editHunts', List: Difficulties },
      { name: 'drop-tables', needs: 'editHunts', List: DropTables },
      { name: 'skills', needs: 'editHunts', List: Skills },
      { name: 'runes', needs: 'editHunts', List: Runes },
      { name: 'pets', needs: 'editHunts', List: Pets },
    ],
  },
  {
    name: 'boxes',
    icon: Gift,
    views: [{ name: 'loot-boxes', needs: 'editBoxes', List: LootBoxes }],
  },
  {
    name: 'history',
    icon: History,
    views: [{ name: 'history', needs: 'publish', List: Revisions }],
  },
  {
    name: 'notify',
    icon: Megaphone,
    views: [{ name: 'notify', needs: 'broadcast', List: Notify }],
  },
  {
    name: 'pools',
    icon: Cherry,
    views: [{ name: 'pools', needs: 'runPools', List: Pools, Detail: PoolFile }],
  },
  {
    name: 'reports',
    icon: ChartColumn,
    views: [
      { name: 'monthly', needs: 'readReports', List: Monthly },
      { name: 'reconciliation', needs: 'reconcile', List: Reconciliation },
    ],
  },
  {
    name: 'switches',
    icon: ToggleRight,
    views: [{ name: 'switches', needs: 'readSwitches', List: Switches }],
  },
  {
    name: 'staff',
    icon: UserCog,
    views: [
      { name: 'staff', needs: 'manageStaff', List: Staff },
      { name: 'log', needs: 'readLog', List: StaffLog },
    ],
  },
  { name: 'keys', icon: Server, views: [{ name: 'keys', needs: 'manageKeys', List: Keys }] },
  { name: 'secondFactor', icon: KeyRound, views: [{ name: 'second-factor', List: SecondFactor }] },
];
