import { toast } from 'sonner';

/** Plain text is good news. A `caution` is an outcome that falls short of what was asked for. */
export type News = string | { caution: string };

export function announce(news: News) {
  if (typeof news === 'string') toast.success(news);
  else toast.warning(news.caution);
}
