// Runs inside nginx, and returns the key by which a request is routed: the canonical code of its class.

function classOf(request) {
  // The pattern is not anchored, since the path of --public-url may come first. That path cannot hold "r" or "api".
  const inPath = request.uri.match(/\/(?:r|api\/rooms)\/([^/]+)/i);
  const typed = inPath ? inPath[1] : request.args.room;
  // A request that names no room, such as one for a run's link, can go to any server.
  if (!typed) return request.variables.request_id;
  // njs does not count a no-break space as a space, so everything that cannot be in a code is dropped.
  return String(typed)
    .replace(/[^A-Za-z0-9-]/g, '')
    .toUpperCase()
    .replace(/-.*/, '');
}

export default { classOf };
