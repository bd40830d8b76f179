// The package's own types describe its export wrongly, and would bring Node's globals into shared/.
declare module 'isutf8' {
  export default function isUtf8(bytes: Uint8Array): boolean;
}
