/** Chromium's offer to install the app. It comes once, soon after the page loads. */
export const offer: { current: { prompt(): Promise<unknown> } | null } = { current: null };

export function keepOffer(): void {
  addEventListener('beforeinstallprompt', (event) => (offer.current = event as Event & typeof offer.current));
}
