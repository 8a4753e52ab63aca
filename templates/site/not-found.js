// Leads the links of the 404 page to the site's root: the nearest folder above that has the site's icon.

/** @param {URL} folder */
function findRoot(folder) {
  const icon = new Image();
  icon.onload = () => {
    for (const link of document.links) link.href = new URL(link.getAttribute("href") ?? "", folder).href;
  };
  icon.onerror = () => {
    if (folder.pathname !== "/") findRoot(new URL("..", folder));
  };
  icon.src = new URL("assets/icon.svg", folder).href;
}

findRoot(new URL(".", location.href));
