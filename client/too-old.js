// Says so when the page cannot run, in place of an endless spinner. It is served as it is written, before the page's
// own code runs, so it keeps to ES5.
(function () {
  var NEEDS = 'Wildlife needs at least Chrome 103, Firefox 102 or Safari 15.4 (iOS 15.4).';

  function say(heading, advice) {
    var page = document.getElementById('page');
    if (!page || !document.getElementById('loading')) return;
    // Without its root, the page's own code does not start.
    page.removeAttribute('id');
    page.innerHTML = '<main class="message"><h1>' + heading + '</h1><p role="alert">' + advice + '</p></main>';
  }

  function isBefore(pattern, version) {
    var found = pattern.exec(navigator.userAgent);
    return found !== null && Number(found[1]) < version;
  }

  // Every browser on an iPad is Safari under another name, so that one is known by what came with 15.4.
  var lacking = !window.structuredClone || !window.HTMLDialogElement;
  if (lacking || isBefore(/Chrome\/(\d+)/, 103) || isBefore(/Firefox\/(\d+)/, 102)) {
    say('This browser is too old for Wildlife', NEEDS + ' Update it, or use another device.');
  }
  window.addEventListener('load', function () {
    say('Wildlife could not start', 'Check your connection, and reload the page. ' + NEEDS);
  });
})();
