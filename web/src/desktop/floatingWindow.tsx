import i18next from 'i18next';
import { create } from 'zustand';
import { FloatingHunt } from '@/features/desktop/FloatingHunt';
import { renderPage } from '@/page';
import { huntFeed, type HuntView } from './huntFeed';

const useView = create<HuntView>(() => ({ state: 'loading' }));

function LatestHunt() {
  return <FloatingHunt view={useView()} />;
}

export async function start() {
  renderPage(<LatestHunt />);
  await huntFeed.onMessage(({ view, language }) => {
    if (language !== i18next.language) void i18next.changeLanguage(language);
    useView.setState(view, true);
  });
  await huntFeed.ask();
}
