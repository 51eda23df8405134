const STORAGE_KEY = 'forja.resetAddress';

/** A reset link names no address, and it takes one to find out whether an unanswered reset worked. */
export const resetAddress = () => localStorage.getItem(STORAGE_KEY) ?? undefined;

export function rememberResetAddress(email: string) {
  try {
    localStorage.setItem(STORAGE_KEY, email);
  } catch {
    // The link works without it.
  }
}

export const forgetResetAddress = () => localStorage.removeItem(STORAGE_KEY);
