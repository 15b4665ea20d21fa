// Gives each explorer on the page its slider. Every frame and number comes from Python.
for (const data of document.querySelectorAll(".actlib-explorer > script.actlib-frames")) {
  const box = data.parentElement;
  if (box.showFrame) continue;
  const { label, start, frames } = JSON.parse(data.textContent);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const part = (name) => box.querySelector(`.actlib-${name}`);

  const input = make("input", { type: "range", max: frames.length - 1, value: start, dir: "ltr" });
  input.setAttribute("aria-label", label);
  const readout = make("span", { className: "actlib-value", dir: "ltr" });
  readout.style.minWidth = `${Math.max(...frames.map((frame) => frame.value.length))}ch`;
  part("control").replaceChildren(make("span", { textContent: label }), input, readout);
  // All headlines lie on top of each other, so that a longer one does not push the picture down.
  const headlines = frames.map((frame) => make("div", { innerHTML: frame.headline }));
  part("headline").replaceChildren(...headlines);
  part("headline").setAttribute("aria-live", "polite");

  const panels = part("panels");
  const { width } = panels.firstElementChild.attributes;
  const loaded = { [start]: [...panels.children] };
  const images = (index) =>
    (loaded[index] ??= frames[index].panels.map((src, panel) =>
      make("img", { src, width: width.value, alt: panel ? "" : frames[index].alt })));
  const decode = (index) => Promise.all(images(index).map((image) => image.decode()));

  let shown;
  const reveal = (index) => {
    shown = input.value = index;
    readout.textContent = frames[index].value;
    input.setAttribute("aria-valuetext", frames[index].value);
    headlines.forEach((line, other) => (line.style.visibility = other === index ? "" : "hidden"));
    panels.replaceChildren(...images(index));
  };
  // The words wait for their picture, so the two never disagree.
  box.showFrame = async (index) => {
    input.value = index;
    const ready = () => images(index).every((image) => image.complete && image.naturalWidth);
    if (!ready()) await decode(index).catch(() => {});
    if (input.valueAsNumber !== index) return;
    reveal(ready() ? index : shown);
    // The next key press asks for a neighbour. Decode those once this frame is on screen.
    const neighbours = [index - 1, index + 1].filter((near) => frames[near]);
    setTimeout(() => neighbours.forEach((near) => decode(near).catch(() => {})), 40);
  };
  reveal(start);

  input.addEventListener("input", () => box.showFrame(input.valueAsNumber));
  for (const touch of ["focus", "pointerdown"])
    input.addEventListener(touch, () => frames.forEach((_, index) => images(index)));
  input.addEventListener("keydown", (event) => {
    if (input.hasAttribute("data-lm-suppress-shortcuts")) event.stopPropagation();
  });
}

// A notebook would take the slider's keys to move between cells. Jupyter spares the keys that are
// marked here, and VS Code those that are stopped above. Their other shortcuts stay.
window.actlibKeys ??= ({ target, key }) => {
  if (target.matches?.(".actlib-control input"))
    target.toggleAttribute("data-lm-suppress-shortcuts", /^(Arrow|Home|End)/.test(key));
};
addEventListener("keydown", window.actlibKeys, { capture: true });
