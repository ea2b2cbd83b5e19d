// The URL's hash holds what is open, as "#rigs?rig=hero&clip=walk", for reloads and links.
// It adds no history entries, so that Back cannot lead to what an earlier user had open.

export function routeOf(hash) {
  const [page, query] = hash.slice(1).split("?");
  const choices = Object.fromEntries(new URLSearchParams(query));
  return { ...choices, page: page === "characters" ? page : "rigs" };
}

export function setRoute({ page, ...choices }) {
  const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
  const hash = `#${page}${query.size ? "?" : ""}${query}`;
  if (hash !== location.hash) history.replaceState(null, "", hash);
}

export const clearRoute = () => setRoute({ page: routeOf(location.hash).page });
