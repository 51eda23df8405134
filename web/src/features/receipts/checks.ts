// The shell loads these late, so that the first page does not wait for their cryptography.
export { followLatest } from './followLog';
export { fetchCommitment } from './ownCommitment';
export { ownReceipt } from './ownReceipt';
