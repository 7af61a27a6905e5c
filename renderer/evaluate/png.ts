/** Browsers refuse a much larger canvas. */
const MAX_SIDE = 10_000;

/** An SVG drawn at twice its size, with the system's own fonts. Both are in base64. */
export async function toPng(svg: string): Promise<string> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${svg}` });
  await image.decode();
  const scale = Math.min(2, MAX_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: scale * image.width,
    height: scale * image.height,
  });
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL().split(',')[1]!;
}
