const en = {
  title: 'Cash-outs',
  lead: 'Have your credits paid to your Pix key.',
  request: 'New cash-out',
  balance: 'Your credits',
  amount: 'Amount (R$)',
  amountHint: 'At least R$1.00, or your whole balance.',
  pixKey: 'Pix key',
  pixKeyHint:
    'A CPF, a CNPJ, an email address, a mobile number such as (11) 98765-4321, or a random key.',
  all: 'Whole balance',
  action: 'Cash out',
  warning:
    '{{amount}} leaves your balance now, and our staff send it to {{key}}. Check the key: a Pix cannot be called back.',
  confirm: 'Confirm',
  done: 'Your cash-out was requested.',
  list: 'Your cash-outs',
  empty: 'You have asked for no cash-out.',
  rejectedFor: 'Reason: {{reason}}',
  receipt: 'Receipt',
  status: {
    requested: 'Waiting',
    claimed: 'Being paid',
    paid: 'Paid',
    rejected: 'Rejected and returned',
    cancelled: 'Cancelled and returned',
  },
  invalid: {
    pixKey:
      'This is no Pix key. Check the digits of a CPF or CNPJ, and write a mobile number as (11) 98765-4321 or with +55.',
  },
  cancelled: 'The cash-out was cancelled, and the credits are back.',
};
export default en;

declare global {
  interface Texts {
    cashouts: typeof en;
  }
}
