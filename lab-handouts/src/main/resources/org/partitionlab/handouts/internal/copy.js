// Gives each command and each piece of code a button that copies it.
for (const listing of document.querySelectorAll(".command pre, .code pre")) {
  const button = document.createElement("button");
  button.className = "copy";
  button.textContent = "Copy";
  button.onclick = () => {
    getSelection()?.selectAllChildren(listing);
    // A page that is served without TLS has no clipboard. The selection is then there for Ctrl-C.
    navigator.clipboard?.writeText(`${listing.textContent}\n`).then(() => {
      button.textContent = "Copied";
    });
  };
  button.onblur = () => {
    button.textContent = "Copy";
  };
  listing.before(button);
}
