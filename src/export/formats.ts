/** Each format, with the file name endings that imply it. */
export const FORMATS = {
  html: /\.html?$/i,
  json: /\.json$/i,
  mermaid: /\.(?:mmd|mermaid)$/i,
};

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];
