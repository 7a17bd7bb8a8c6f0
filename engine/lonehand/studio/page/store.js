// Books in IndexedDB. Whatever is stored in this shape, every later studio must go on reading.
//
// `books` has a record for each: its id, name, title and `files`, which maps each path to a revision; its
// `versions`, each with `files` too; what has been `written` since the last download; and its `folder`.
// `contents` has the data of each revision, by [book, revision], for as long as any `files` names it.

const DATABASE = "lonehand-studio";

let database = null;

export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("books", { keyPath: "id" });
    request.result.createObjectStore("contents");
  };
  const opened = await result(request);
  opened.onversionchange = opened.onclose = () => {
    opened.close();
    database = null;
  };
  return opened;
}

// All of its `work` is stored, or none.
export async function transact(work, mode = "readonly") {
  let transaction;
  try {
    transaction = (await (database ??= connect())).transaction(["books", "contents"], mode);
  } catch (error) {
    database = null;
    throw error;
  }
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("books"), transaction.objectStore("contents"));
  working.catch(() => transaction.error || transaction.abort());
  return (await Promise.all([working, done]))[0];
}

export const allBooks = () => transact((books) => result(books.getAll()));

// From revisions by path, each path's revision and data.
export async function filesOf(contents, id, revisions) {
  const read = async ([path, revision]) => [path, { revision, data: await result(contents.get([id, revision])) }];
  return new Map(await Promise.all([...revisions].map(read)));
}

export const deleteBook = (id) =>
  transact(async (books, contents) => {
    books.delete(id);
    contents.delete(IDBKeyRange.bound([id], [id, []]));
  }, "readwrite");
