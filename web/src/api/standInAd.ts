import { call, jsonPost } from './transport';

/** `forja dev` stands in for the ad network, which has no rewarded ads for the web. A ticket pays once. */
export const watchStandInAd = (customData: string) =>
  call<{ rewarded: boolean }>(jsonPost('/_dev/ads/watch', { customData }));
