// A link marked data-png saves the SVG drawing of the link before it, as a PNG of twice the size.
for (const link of document.querySelectorAll("a[data-png]")) {
  link.hidden = false;
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const image = new Image();
    image.src = link.previousElementSibling.href;
    await image.decode();
    const canvas = document.createElement("canvas");
    canvas.width = 2 * image.width;
    canvas.height = 2 * image.height;
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    const saver = document.createElement("a");
    saver.download = link.dataset.png;
    saver.href = canvas.toDataURL("image/png");
    saver.click();
  });
}
