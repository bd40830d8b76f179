import { networkInterfaces } from 'node:os';

export interface Listening {
  host: string | undefined;
  port: number;
  publicUrl: string | undefined;
  /** The one of this computer's IP addresses at which another device last passed the check before class. */
  confirmed?: string;
}

const EVERYWHERE = /^(0\.0\.0\.0|::)$/;
const LOOPBACK = /^(localhost|.*\.localhost|127\.\d+\.\d+\.\d+|\[?::1\]?|0\.0\.0\.0)$/i;
/** Matches the network adapters of containers, virtual machines and VPNs, which a student's phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|VirtualBox|VMware|utun|tun|tap|wg|tailscale|zt|bridge)/i;

export const isLoopback = (name: string): boolean => LOOPBACK.test(name);

/**
 * Returns the addresses at which other devices may reach this server, likeliest first. They are not cached, since a
 * laptop can change networks.
 */
export function addressesOf(
  { host, port, publicUrl, confirmed }: Listening,
  interfaces = networkInterfaces(),
): string[] {
  if (publicUrl) return [publicUrl];
  if (host && !EVERYWHERE.test(host)) return [`http://${host.includes(':') ? `[${host}]` : host}:${port}`];
  const found = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .sort((a, b) => Number(b.address === confirmed) - Number(a.address === confirmed));
  return (found.length > 0 ? found.map(({ address }) => address) : ['localhost']).map(
    (name) => `http://${name}:${port}`,
  );
}

/** Returns the address at which this computer itself reaches the server. */
export function localAddressOf({ host, port }: { host?: string; port: number }): string {
  return addressesOf({ host, port, publicUrl: undefined }, {})[0] ?? '';
}

/** Returns the address to share: the one that this visitor used, unless it is loopback or a public URL is set. */
export function addressToShare(listening: Listening, visited: string | undefined): string {
  const url = visited !== undefined && URL.canParse(visited) ? new URL(visited) : undefined;
  if (url && !listening.publicUrl && !isLoopback(url.hostname)) return url.origin;
  return addressesOf(listening)[0] ?? '';
}
