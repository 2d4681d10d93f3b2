// Starts site.js. A page on disk may not import files, so it gets the modules as data: addresses.

function startOpmatrix(sources) {
  const here = document.currentScript.src;
  if (location.protocol !== "file:") return import(new URL("site.js", here));
  const imports = {};
  for (const [name, source] of Object.entries(sources)) {
    const text = source
      .replace(/(from |import\()(["`])\.\//g, "$1$2opmatrix/")
      .replaceAll("import.meta.url", () => JSON.stringify(here));
    imports[`opmatrix/${name}`] = `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`;
  }
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
  return import("opmatrix/site.js");
}
