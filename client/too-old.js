// Shows a message when the page cannot run, in place of an endless spinner. This file is served as it is written, and
// runs before the page's own code, so it keeps to ES5.
(function () {
  // The build puts each language's `startup` messages here.
  var LANGUAGES = {};
  var words = LANGUAGES[linked() || chosen() || String(navigator.language).split('-')[0]] || LANGUAGES.en;

  function linked() {
    return (/[?&]lang=([a-z]+)/.exec(location.search) || [])[1];
  }

  function chosen() {
    try {
      return localStorage.getItem('wildlife.language');
    } catch (_blocked) {
      return null;
    }
  }

  function say(heading, advice) {
    var loading = document.getElementById('loading');
    if (!loading) return;
    // Removing the id stops the page's own code from starting.
    loading.removeAttribute('id');
    loading.innerHTML = '<h1>' + heading + '</h1><p role="alert">' + advice + '</p>';
  }

  function sayFailed() {
    say(words['startup.failed'], words['startup.reload'] + ' ' + words['startup.needs']);
  }

  function isBefore(pattern, version) {
    var found = pattern.exec(navigator.userAgent);
    return found !== null && Number(found[1]) < version;
  }

  // Every browser on an iPad is Safari under another name, so Safari is checked by features that came with 15.4.
  var lacking = !window.structuredClone || !window.HTMLDialogElement;
  if (lacking || isBefore(/Chrome\/(\d+)/, 103) || isBefore(/Firefox\/(\d+)/, 102)) {
    say(words['startup.tooOld'], words['startup.needs'] + ' ' + words['startup.update']);
  }
  window.addEventListener('unhandledrejection', sayFailed);
  window.addEventListener('load', function () {
    if (!document.querySelector('[data-started]')) sayFailed();
  });
})();
