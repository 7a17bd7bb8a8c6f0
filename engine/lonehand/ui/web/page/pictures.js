// Where pictures come from: the site's own files, or IndexedDB for an adventure that the player has added.

const NOT_KEPT =
  "This browser could not store the adventure's pictures. After a reload, their descriptions stand in for " +
  "them until you add it again.";

// Those that are not stored, or not yet, by adventure.
const unstored = new Map();
let database;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export function usePictures(name) {
  database = (async () => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("pictures", { keyPath: ["adventure", "key"] }).createIndex("key", "key");
    return result(request);
  })();
  // Storage may be switched off, which matters only once there is a picture to keep.
  database.catch(() => {});
}

// They take the place of all that the adventure had, in one transaction.
async function store(adventure, pictures) {
  const transaction = (await database).transaction("pictures", "readwrite");
  const all = transaction.objectStore("pictures");
  all.delete(IDBKeyRange.bound([adventure], [adventure, []]));
  for (const [key, address] of Object.entries(pictures)) all.put({ adventure, key, address });
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
}

export function keepPictures(adventure, json, lasting) {
  const pictures = JSON.parse(json);
  unstored.set(adventure, pictures);
  if (!lasting) return;
  store(adventure, pictures).then(
    () => unstored.get(adventure) === pictures && unstored.delete(adventure),
    () => Object.keys(pictures).length && warn(),
  );
}

function warn() {
  const said = Object.assign(document.createElement("p"), { className: "problem", textContent: NOT_KEPT });
  document.getElementById("story").lastElementChild.append(said);
}

async function kept(key) {
  const inHand = [...unstored.values()].find((pictures) => key in pictures);
  if (inHand || !database) return inHand?.[key];
  const index = (await database).transaction("pictures").objectStore("pictures").index("key");
  return (await result(index.get(key)))?.address;
}

// Its data: URI.
export async function pictureAddress(key) {
  const address = await kept(key).catch(() => {});
  return address ?? (await fetch(new URL(`picture-${key}.txt`, import.meta.url))).text();
}
