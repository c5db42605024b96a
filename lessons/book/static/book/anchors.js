// An anchor may name a fold, or an entry that now stands in a chapter of its own.
(() => {
  function follow() {
    const target = document.getElementById(location.hash.slice(1));
    if (target?.matches(".moved a")) location.replace(target.href);
    else if (target?.matches("details")) target.open = true;
  }
  addEventListener("hashchange", follow);
  follow();
})();
