/** Runs `work` while no other tab runs any under that name. A page served without TLS has no locks. */
export async function exclusively(name: string, work: () => Promise<void>) {
  await ('locks' in navigator ? navigator.locks.request(name, work) : work());
}
