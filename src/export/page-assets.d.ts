/** Made at build time by scripts/page-assets.ts. */
declare module 'virtual:page-assets' {
  export const SCRIPT: string;
  export const STYLE: string;
  export const LICENCES: string;
}
