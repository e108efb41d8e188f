// A document's address has its name too, so that it holds while others in its file come and go.

export function addressOf({ file, number = 0, name, kind, of }) {
  const query = kind ? `?${new URLSearchParams({ name, kind, of })}` : "";
  return `#${encodeURIComponent(file)}/${number}${query}`;
}

export function linkIn(hash) {
  const [, file, number, query] = hash.match(/^#(.+)\/(\d+)(?:\?(.*))?$/) ?? [];
  const more = Object.fromEntries(new URLSearchParams(query));
  return file && { file: decodeURIComponent(file), number: Number(number), ...more };
}

export function goTo(link) {
  location.hash = addressOf(link);
}

export const historyOf = (file = "") => `#history=${encodeURIComponent(file)}`;
export const folderOf = (file) => file.split("/").slice(0, -1).join("/");

/** How a file names another. */
export function pathFrom(file, other) {
  const [from, to] = [file.split("/").slice(0, -1), other.split("/")];
  while (from.length && from[0] === to[0]) [from, to].forEach((parts) => parts.shift());
  return [...from.map(() => ".."), ...to].join("/");
}
