// Gives each command and each piece of code a button that copies it.
for (const listing of document.querySelectorAll(".command pre, .code pre, code.whole")) {
  const inText = listing.matches("code");
  const button = document.createElement("button");
  button.className = "copy";
  button.textContent = "Copy";
  button.onclick = () => {
    getSelection()?.selectAllChildren(listing);
    // A command in a hint may have a name to fill in, so a paste must not run it at once.
    const text = `${listing.textContent}${inText ? "" : "\n"}`;
    // A page that is served without TLS has no clipboard. The selection is then there for Ctrl-C.
    navigator.clipboard?.writeText(text).then(() => {
      button.textContent = "Copied";
    });
  };
  button.onblur = () => {
    button.textContent = "Copy";
  };
  if (inText) listing.after(button);
  else listing.before(button);
}

// A line may not end within an option, since a reader would type "--timeout-ms" with a space in it.
for (const code of document.querySelectorAll(".command pre, code.whole")) {
  const parts = (code.textContent ?? "").split(/(--[\w-]{1,28}|[\w-]{1,28}\.sh)/);
  code.replaceChildren(
    ...parts.map((text, at) =>
      at % 2 ? Object.assign(document.createElement("span"), { className: "unbroken", textContent: text }) : text,
    ),
  );
}
