const en = {
  loading: 'Loading',
  retry: 'Try again',
  more: 'Show more',
  close: 'Close',
  cancel: 'Cancel',
  save: 'Save',
  saved: 'Saved.',
  continue: 'Continue',
  copied: 'Copied.',
  copyFailed: 'It could not be copied. Select it and copy it by hand.',
  search: 'Search',
  sort: 'Sort',
  all: 'All',
  language: 'Language',
  invalid: {
    required: 'Fill this in.',
    tooLong: 'This is too long.',
    email: 'Type an email address.',
    shortPassword: 'Use at least 8 characters.',
    count: 'Type a whole number above zero.',
    ambiguous: 'This could be read two ways. Type a thousand as 1,000, and one and a half as 1.5.',
    tooLarge: 'This is too large.',
    money: 'Type an amount, such as 12.50.',
    date: 'Type a date in the past.',
    totpCode: 'Type the six digits.',
  },
};
export default en;

declare global {
  interface Texts {
    ui: typeof en;
  }
}
