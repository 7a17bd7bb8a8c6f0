// The examiner's jobs, one at a time. A later wish for one abandons the earlier, and a more urgent one puts it off.

import { Abandoned, desk, Died, examiner } from "./workers.js";

const MOST_URGENT_FIRST = ["publish", "map", "test", "prove"];

const wishes = new Map();
let running = null;

// It never settles if the same job is wished for again first, or is dropped.
export function examine(method, given, onNews = () => {}) {
  return new Promise((resolve, reject) => {
    wishes.set(method, { method, given, onNews, resolve, reject, deaths: 0 });
    next();
  });
}

export function drop(method) {
  wishes.delete(method);
  next();
}

const mostUrgent = () => MOST_URGENT_FIRST.map((method) => wishes.get(method)).find(Boolean);

async function next() {
  if (running && running.wish !== mostUrgent() && !running.abandoned) {
    running.abandoned = true;
    running.abandon();
  }
  examiner.start();
  // The game shows an edit first.
  await new Promise((resolve) => setTimeout(resolve)).then(() => desk.idle());
  const wish = mostUrgent();
  if (running || !wish) return;
  running = { wish, ...examiner.job(wish.method, wish.given, true) };
  const [{ value, reason }] = await Promise.allSettled([running.result]);
  // A job that kills two workers would kill the next.
  const again = reason instanceof Abandoned || (reason instanceof Died && (running.abandoned || wish.deaths++ < 1));
  if (wishes.get(wish.method) === wish && !again) {
    wishes.delete(wish.method);
    reason ? wish.reject(reason) : wish.resolve(value);
  }
  running = null;
  next();
}

examiner.onNews = (news) => running && !running.abandoned && running.wish.onNews(JSON.parse(news));
