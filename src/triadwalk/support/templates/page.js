const contents = document.getElementById("contents");
const enlarged = document.getElementById("enlarged");

// A link may lead into a folded part, which not every browser opens by itself.
for (const link of contents.querySelectorAll("a")) {
  link.addEventListener("click", () => {
    document.getElementById(link.hash.slice(1)).closest("details")?.setAttribute("open", "");
    contents.togglePopover(false);
  });
}

for (const control of document.querySelectorAll(".picture img, .enlarge")) {
  control.addEventListener("click", () => {
    enlarged.querySelector("img")?.remove();
    enlarged.append(control.closest("figure").querySelector("img").cloneNode());
    enlarged.showModal();
  });
}
enlarged.addEventListener("click", () => enlarged.close());

addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open])");
  folded.forEach((part) => (part.open = true));
  addEventListener("afterprint", () => folded.forEach((part) => (part.open = false)), { once: true });
});
