// On a phone the feedback may land below the fold: bring it into view.
document.addEventListener("htmx:afterSettle", () => {
  const feedback = document.getElementById("feedback");
  if (feedback?.firstElementChild) feedback.scrollIntoView({ block: "nearest" });
});
