// Files: reading the one that was chosen, and saving one that the server has made.

const PICTURE_SCALE = 2;

/** @param {File} file @returns {Promise<string>} Its bytes in base64. */
export function contentOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {string} svg @returns {Promise<Blob | null>} Forums take PNG, and not SVG. */
async function asPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = PICTURE_SCALE * image.width;
  canvas.height = PICTURE_SCALE * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {{name: string, text: string}} file */
export async function save({ name, text }) {
  const content = name.endsWith(".png") ? await asPng(text) : new Blob([text]);
  if (!content) return;
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}

/** @param {string} text Over plain HTTP a phone has no clipboard API, but still has the old way. */
export async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const field = document.body.appendChild(document.createElement("textarea"));
  field.value = text;
  field.select();
  document.execCommand("copy");
  field.remove();
}
