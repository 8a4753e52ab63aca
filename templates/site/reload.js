// Keeps a page of the preview fresh. It asks rather than listens, since a browser allows only six open
// connections to a host, and a page that knows its own reading cannot miss a save while it loads.
{
  const PAUSE = 250;
  const PLACE = `wythoff-preview:${location.pathname}`;
  const { reading, address, problems } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

  // The page of problems is short, so the browser's own memory of the place is lost there.
  const keepPlace = () => {
    if (problems === undefined) sessionStorage.setItem(PLACE, String(scrollY));
  };

  const returnToPlace = () => {
    const place = sessionStorage.getItem(PLACE);
    if (place === null || problems !== undefined) return;

    sessionStorage.removeItem(PLACE);
    scrollTo({ top: Number(place), behavior: "instant" });
  };

  const isStale = async () => {
    try {
      const response = await fetch(String(address), { cache: "no-store" });
      return response.ok && (await response.text()) !== reading;
    } catch {
      // The server is stopped, and may be started again.
      return false;
    }
  };

  const watch = async () => {
    if (document.hidden || !(await isStale())) {
      setTimeout(watch, PAUSE);
      return;
    }

    keepPlace();
    history.scrollRestoration = "manual";
    location.reload();
  };

  addEventListener("load", () => {
    returnToPlace();
    // Any sooner, and the browser would still put back the place that it remembers.
    setTimeout(() => (history.scrollRestoration = "auto"), PAUSE / 2);
  });
  setTimeout(watch, PAUSE);
}
