// Finding documents in the folder. What is chosen lasts as long as the tab.

import { setup } from "./api.js";
import { el, labelled, menu } from "./dom.js";
import { folder, tablesOf } from "./files.js";
import { folderOf } from "./links.js";

const NONE = { search: "", folder: "", table: "", mistakes: false };
export const filters = { ...NONE, ...JSON.parse(sessionStorage.filters ?? "{}") };

// Unicode takes an accent off its letter, but not a stroke.
const STRUCK = { ø: "o", ł: "l", đ: "d" };
const plain = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|[øłđ]/gu, (letter) => STRUCK[letter] ?? "");
export const isBelow = (file, above) => !above || file.startsWith(`${above}/`);

function subFolders() {
  const paths = folder.documents.flatMap(({ file }) =>
    folderOf(file)
      .split("/")
      .map((_, at, parts) => parts.slice(0, at + 1).join("/")),
  );
  return [...new Set(paths)].filter(Boolean);
}

/** A sub-folder keeps one event or campaign apart from the others. A new name makes one. */
export function subFolderField(value, onChange) {
  const onchange = () => onChange?.(input.value.trim());
  const attributes = { id: "into", name: "into", list: "folders", placeholder: setup.folder };
  const input = el("input", { ...attributes, value, onchange });
  const field = labelled("Into the sub-folder", input);
  const known = subFolders().map((value) => el("option", { value }));
  field.append(el("datalist", { id: "folders" }, known));
  return field;
}

export function clearFilters() {
  sessionStorage.filters = JSON.stringify(Object.assign(filters, NONE));
}

export function shownDocuments() {
  const wanted = plain(filters.search).split(/\s+/);
  return folder.documents.filter((each) => {
    const { name, about, player, file, gameTitle, tables, packets } = each;
    each.words ??= plain([name, about, player, file, gameTitle, tables].join(" "));
    return (
      wanted.every((word) => each.words.includes(word)) &&
      isBelow(file, filters.folder) &&
      (!filters.table || packets.includes(filters.table)) &&
      (!filters.mistakes || each.hasErrors)
    );
  });
}

/** A filter that has nothing left to find is dropped. */
export function filterControls(onChange) {
  const set = (name) => (value) => {
    sessionStorage.filters = JSON.stringify(Object.assign(filters, { [name]: value }));
    onChange();
  };
  function choice(name, words, all, values) {
    if (!values.includes(filters[name])) filters[name] = "";
    const choices = [["", all], ...values.map((value) => [value, value])];
    const attributes = { id: `filter-${name}`, "aria-label": words };
    return values.length > 0 && menu(attributes, choices, filters[name], set(name));
  }
  const mistaken = folder.documents.filter((each) => each.hasErrors).length;
  filters.mistakes &&= mistaken > 0;
  const onchange = (event) => set("mistakes")(event.target.checked);
  const box = el("input", {
    id: "mistakes",
    type: "checkbox",
    checked: filters.mistakes,
    onchange,
  });
  return [
    el("input", {
      id: "search",
      type: "search",
      "aria-label": "Search",
      placeholder: "Search names, players and files",
      value: filters.search,
      oninput: (event) => set("search")(event.target.value),
    }),
    choice("folder", "Folder", "All folders", subFolders()),
    choice("table", "Table", "All tables", tablesOf(folder.documents)),
    mistaken > 0 && el("label", { class: "pill error" }, box, `${mistaken} with mistakes`),
  ];
}
