// A page that was opened as a file may not download its neighbour: the browser would show the
// notebook's JSON. So its text comes by way of a script, which calls saveNotebook.
function saveNotebook(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-ipynb+json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

if (location.protocol === "file:")
  for (const link of document.querySelectorAll("a[download]"))
    link.addEventListener("click", (event) => {
      event.preventDefault();
      document.head.append(Object.assign(document.createElement("script"), { src: `${link.href}.js` }));
    });
