const en = {
  title: 'Desktop app',
  lead: 'Closing the window leaves the game in the tray, where it tells you of sales and of a full hunt. These keys work from any program.',
  hide: 'Hide in the tray',
  noKeyring:
    'The system’s keyring is missing or locked, so you will have to log in each time you open the game.',
  unknownLink: 'That link leads to no screen of the game.',
  browserFailed: 'Your browser could not be opened.',
  saved: 'Saved as {{path}}',
  saveFailed: 'The file could not be saved.',
  tray: { open: 'Open the game', floating: 'Floating window', quit: 'Quit' },
  hotkeys: {
    toggleWindow: 'Show or hide the game',
    toggleFloating: 'Show or hide the floating window',
    change: 'Change',
    changeOf: 'Change the keys: {{action}}',
    listening: 'Press the new keys',
    changed: 'The hotkey is now {{shortcut}}.',
    plain: 'Hold Ctrl, Alt or Super with the key. Esc cancels.',
    invalid: 'Those keys cannot be a hotkey. Try others.',
    taken: 'Those keys are already in use. Try others.',
    inactive: 'The system did not give these keys to the game. Choose others.',
  },
  news: {
    sale: 'You made a sale',
    manySales: '{{sales}} sales are waiting in your inbox.',
    full: 'Your hunt is full',
  },
  floating: {
    close: 'Close the floating window',
    loading: 'Loading…',
    loggedOut: 'Log in to follow your hunt.',
    unavailable: 'There is no hunt to show just now.',
    idle: 'Your party is not hunting.',
    fullIn: 'Full {{when}}',
    full: 'Full. Claim to go on.',
  },
};
export default en;

declare global {
  interface Texts {
    desktop: typeof en;
  }
}
