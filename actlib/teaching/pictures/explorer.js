// Shows the frame that the slider points at. Every frame and number comes from Python.
function render({ model, el }) {
  const images = model.get("frames").map((png, index) => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    image.alt = model.get("alts")[index];
    image.style.cssText = "display:block;width:100%;border-radius:6px";
    return image;
  });
  const show = () => {
    const index = model.get("index");
    el.replaceChildren(images[index]);
    // The next key press asks for a neighbour. Decode those once this frame is on screen.
    const prepare = (near) => images[near]?.decode().catch(() => {});
    setTimeout(() => [index - 1, index + 1].forEach(prepare), 40);
  };
  el.classList.add("actlib-frames");
  model.on("change:index", show);
  show();
  // ipywidgets gives its slider's handle no name for screen readers.
  el.closest(".actlib-explorer")?.querySelector("[role=slider]")?.setAttribute("aria-label", model.get("label"));
  return () => model.off("change:index", show);
}

export default { render };
