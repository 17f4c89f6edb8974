/** Those of Chrome and its kin, Chromium, Firefox, Safari and Edge. */
const BROWSER_MAKERS = [
  'https://fcm.googleapis.com',
  'https://jmt17.google.com',
  'https://*.push.services.mozilla.com',
  'https://*.push.apple.com',
  'https://*.notify.windows.com',
];

/** Whether the server may send to an address that a player gave it. With no `services` named, only the browser makers'. */
export function isPushService(endpoint: string, services: readonly string[]): boolean {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : null;
  if (!url?.protocol.startsWith('http') || url.username !== '' || url.password !== '') return false;
  return (services.length > 0 ? services : BROWSER_MAKERS).some((service) => {
    const [start, end] = service.split('*');
    return end === undefined
      ? url.origin === start
      : url.origin.startsWith(start!) && url.origin.endsWith(end);
  });
}
