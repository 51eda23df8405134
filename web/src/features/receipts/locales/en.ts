const en = {
  title: 'Receipts',
  save: 'Save receipt',
  saved: 'Saved.',
  withoutProof: 'The roll’s proof could not be fetched, so the file lacks it.',
  checkAgain: 'Check the receipt again',
  noReceipt: 'The server has no receipt of this roll for your account.',
  status: {
    logged: 'The receipt is signed, and is in the public log.',
    signed:
      'The receipt is signed, but is not in the public log yet. That takes a minute or two: save it again then.',
    uncompared:
      'The receipt is signed, with a signed place in the log. The log could not be read just now to confirm it.',
    absent:
      'The receipt is signed, with a signed place in the log, but the log that this browser follows does not hold it. A restore undid it, or history was rewritten.',
    unchecked: 'The receipt could not be checked.',
    bad: 'The receipt failed its check.',
  },
  flaw: {
    malformed: 'It is not a receipt file.',
    signature: 'It is not signed by the key that this browser pinned.',
    inclusion: 'Its place in the log does not hold.',
    proof: 'The proof that came with it is of another roll.',
    draws: 'The roll in its proof does not follow from the seeds.',
    commitment: 'The commitment is not signed by the pinned key, or is not for this roll.',
    mismatch:
      'It is signed, but its entry, player or seeds are not the ones that this browser saw.',
  },
  warning: {
    fork: 'The public log was rewritten.',
    shrunk: 'The public log has lost entries.',
    unsigned: 'The public log is not properly signed.',
    keyChanged: 'The server’s signing key has changed.',
    restored: 'The server was restored from a backup.',
    badReceipt: 'The server sent a bad receipt.',
  },
  meaning: {
    fork: 'The server has signed a history that does not continue the one that it signed before.',
    shrunk: 'It is shorter than a log that the server signed before, and no restore was declared.',
    unsigned: 'Its latest checkpoint does not carry the signature of the server’s own key.',
    keyChanged:
      'Until you trust the new key, this browser cannot check new receipts. Trust it only if the operator has announced it, or if you reset this server yourself.',
    restored: 'Its public log goes on under a new name. Keep the receipts that you saved.',
    badReceipt: 'It failed its check in this browser.',
  },
  undone_zero: 'No entries were undone.',
  undone_one: '{{count, number}} entry was undone, among all players.',
  undone_other: '{{count, number}} entries were undone, among all players.',
  advice: 'Stop betting, save the evidence and send it to support.',
  newKey: 'New key:',
  saveEvidence: 'Save the evidence',
  dismiss: 'Dismiss',
  accept: { restored: 'Understood', keyChanged: 'Trust the new key' },
  file: {
    title: 'Check a saved receipt',
    label: 'Receipt file',
    hint: 'It is checked against the pinned key, and is not sent anywhere.',
    invalid: 'This file is not a valid receipt.',
    unlogged:
      'The receipt is signed, but was not in the public log yet when it was saved. Save it again from the ledger to add its place.',
    entry: 'Entry',
    player: 'Player',
    sequence: 'Number in the ledger',
    time: 'Time',
    index: 'Place in the log',
    proof: 'Proof of the roll',
    commitment: 'Signed commitment',
    matches: 'Matches',
    draws: { valid: 'Redone, and valid', unsupported: 'Too new to redo', none: 'Not in the file' },
  },
  log: {
    title: 'The public log',
    about:
      'The server signs a receipt for every ledger entry, and adds it to a log that anyone can follow. This browser keeps the first key that it met, and warns you if the log does anything but grow.',
    key: 'Pinned key. Compare it with the one that the operator publishes.',
    copyKey: 'Copy the key',
    origin: 'Name of the log',
    size: 'Entries followed so far',
    unreachable: 'The log could not be read just now.',
  },
};
export default en;

declare global {
  interface Texts {
    receipts: typeof en;
  }
}
