use forja_core::{
    ids::PlayerId,
    money::{Cents, Currency},
    player::{Player, Role},
    refusal::Code,
    staff::{Duty, act::Mandate},
};
use forja_tabletop::{Table, code, sealed};
use mechanic_cash_out::{
    CASH_OUT, handling,
    handling::Handling,
    refusals::WRONG_CASH_OUT_STATUS,
    row::{CashOutId, CashOutStatus},
};
use serde_json::json;

const ANA: PlayerId = PlayerId([1; 16]);
const BIA: PlayerId = PlayerId([2; 16]);

fn paying() -> Handling {
    Handling::Pay { receipt_id: "E1".to_owned() }
}

fn rejecting() -> Handling {
    Handling::Reject { reason: "Not your key".to_owned() }
}

trait Cashier {
    fn with_credits(cents: u64) -> Self;
    fn cash_out(&mut self, cents: u32) -> Result<CashOutId, Code>;
    fn handle(
        &mut self,
        member: PlayerId,
        id: CashOutId,
        handling: Handling,
    ) -> Result<CashOutStatus, Code>;
    fn credits(&self) -> u64;
}

impl Cashier for Table {
    /// Ana and Bia are in finance.
    fn with_credits(cents: u64) -> Self {
        let mut table = Self::new();
        table.grant(json!({ "creditsCents": cents })).unwrap();
        let staff = [ANA, BIA].map(|id| (id, Player::new(id, Role::Finance, sealed(0))));
        table.holdings.accounts.extend(staff);
        table
    }

    fn cash_out(&mut self, cents: u32) -> Result<CashOutId, Code> {
        let entry = self.act(|draft| handling::request(draft, Cents::new(cents), "+5541999990000"));
        entry.map(|entry| CashOutId(entry.id.0)).map_err(|refusal| refusal.code)
    }

    fn handle(
        &mut self,
        member: PlayerId,
        id: CashOutId,
        handling: Handling,
    ) -> Result<CashOutStatus, Code> {
        let touches = vec![self.holdings.player.id];
        self.mandate = Some(Mandate {
            member,
            duty: Duty::HandleMoney,
            touches,
            asked_by: None,
            key_name: None,
        });
        let entry = self.act(|draft| handling::handle(draft, id, &handling));
        self.mandate = None;
        let status = CASH_OUT.read(&entry.map_err(|refusal| refusal.code)?.facts).unwrap().status;
        Ok(status)
    }

    fn credits(&self) -> u64 {
        assert_eq!(self.audit(), [""; 0]);
        self.balance(Currency::CreditsCents)
    }
}

#[test]
fn only_the_member_who_claimed_it_can_pay_and_then_nothing_undoes_it() {
    let mut table = Table::with_credits(1000);
    let id = table.cash_out(600).unwrap();
    assert_eq!(table.handle(ANA, id, paying()), Err(WRONG_CASH_OUT_STATUS));
    table.handle(ANA, id, Handling::Claim).unwrap();
    for handling in [Handling::Claim, Handling::Release { by_owner: false }, paying(), rejecting()]
    {
        assert_eq!(table.handle(BIA, id, handling), Err(WRONG_CASH_OUT_STATUS));
    }
    assert_eq!(code(table.act(|draft| handling::withdraw(draft, id))), WRONG_CASH_OUT_STATUS);

    assert_eq!(table.handle(ANA, id, paying()), Ok(CashOutStatus::Paid));
    for handling in [paying(), rejecting(), Handling::Release { by_owner: true }] {
        assert_eq!(table.handle(ANA, id, handling), Err(WRONG_CASH_OUT_STATUS));
    }
    assert_eq!(table.credits(), 400);
}

#[test]
fn credits_come_back_once_whoever_closes_it_unpaid() {
    let mut table = Table::with_credits(1000);
    let [rejected, withdrawn] = [300, 700].map(|cents| table.cash_out(cents).unwrap());
    assert_eq!(table.credits(), 0);
    table.handle(ANA, rejected, rejecting()).unwrap();
    table.act(|draft| handling::withdraw(draft, withdrawn)).unwrap();
    for id in [rejected, withdrawn] {
        assert_eq!(table.handle(BIA, id, rejecting()), Err(WRONG_CASH_OUT_STATUS));
        assert_eq!(code(table.act(|draft| handling::withdraw(draft, id))), WRONG_CASH_OUT_STATUS);
    }
    assert_eq!(table.credits(), 1000);
}

#[test]
fn splitting_a_sum_does_not_avoid_the_second_person() {
    let mut table = Table::with_credits(1000);
    table.policy.switches.approval_above_cents = Some(Cents::new(500));
    let [first, second] = [500, 100].map(|cents| table.cash_out(cents).unwrap());
    assert_eq!(table.handle(ANA, first, Handling::Claim), Ok(CashOutStatus::Claimed));
    assert_eq!(table.handle(BIA, second, Handling::Claim), Err(Code::ApprovalRequired));
    table.handle(BIA, second, Handling::Approve).unwrap();
    assert_eq!(table.handle(BIA, second, Handling::Claim), Err(Code::OwnRequest));
    assert_eq!(table.handle(ANA, second, Handling::Claim), Ok(CashOutStatus::Claimed));
}

#[test]
fn less_than_a_real_goes_only_as_the_whole_balance_and_three_may_wait() {
    let mut table = Table::with_credits(350);
    assert_eq!(
        [0, 99, 351].map(|cents| table.cash_out(cents).unwrap_err()),
        [Code::InvalidField, Code::InvalidField, Code::InsufficientFunds]
    );
    let waiting = [100; 3].map(|cents| table.cash_out(cents).unwrap());
    assert_eq!(table.cash_out(50), Err(Code::TooManyOrders));
    table.handle(ANA, waiting[0], Handling::Claim).unwrap();
    table.handle(ANA, waiting[0], paying()).unwrap();
    table.cash_out(50).unwrap();
    assert_eq!(table.credits(), 0);
}
