// Every page works without this. It adds the live count, live threads, buttons that need no reload, and drafts.
'use strict';

const { base, here, member, push } = document.body.dataset;

// Times

function showTimesInOwnZone(root) {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((name) => name.startsWith(lang.slice(0, 2))) ?? lang;
  const format = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  for (const time of root.querySelectorAll('time[data-exact]')) time.textContent = format.format(new Date(time.dateTime));
}

// Keeping the page up to date

let seq = '0';
let refreshing = Promise.resolve();

/** Gives `shown` the children of `fresh`, matched by id. A list that only takes "changes" gains and loses no row. */
function merge(shown, fresh) {
  const takesAll = shown.dataset.live !== 'changes';
  const old = new Map([...shown.children].map((child) => [child.id, child]));
  let previous = null;
  for (const child of [...fresh.children]) {
    let current = old.get(child.id);
    old.delete(child.id);
    if (current) current = update(current, child);
    if (!takesAll) continue;
    current ??= child;
    const place = previous ? previous.nextElementSibling : shown.firstElementChild;
    if (place !== current) shown.insertBefore(current, place);
    previous = current;
  }
  if (takesAll) old.forEach((child) => child.remove());
}

/** Keeps what is unfolded, and the focus. */
function update(shown, fresh) {
  const folds = fresh.querySelectorAll('details');
  shown.querySelectorAll('details').forEach((fold, index) => folds[index]?.toggleAttribute('open', fold.open));
  fresh.classList.toggle('first-unread', shown.classList.contains('first-unread'));
  if (shown.isEqualNode(fresh)) return shown;
  const controls = (root) => [root, ...root.querySelectorAll('a, button, summary')];
  const focused = controls(shown).indexOf(document.activeElement);
  shown.replaceWith(fresh);
  controls(fresh)[focused]?.focus({ preventScroll: true });
  return fresh;
}

async function fetchChanges() {
  const response = await fetch(base + here, { headers: { 'Belfry-Refresh': seq }, redirect: 'manual' });
  if (response.status !== 200) return;
  seq = response.headers.get('Belfry-Seq');
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  showTimesInOwnZone(page);
  const wasAtEnd = innerHeight + scrollY >= document.body.scrollHeight - 40;
  for (const shown of document.querySelectorAll('[data-live]')) {
    const fresh = page.getElementById(shown.id);
    if (fresh) merge(shown, fresh);
  }
  if (wasAtEnd && document.querySelector('.chat')) scrollTo(0, document.body.scrollHeight);
}

/** Only while the page can be seen, since fetching it marks it read. */
function refresh() {
  if (!document.hidden && !('refused' in document.body.dataset)) refreshing = refreshing.then(fetchChanges).catch(() => {});
}

// The unread count, over Bayeux

function listen(delay = 1000) {
  const socket = new WebSocket(`${location.protocol.replace('http', 'ws')}//${location.host}${base}/faye`);
  const channel = `/notifications_count/${push}`;
  let clientId;
  const send = (message) => socket.send(JSON.stringify([{ clientId, ...message }]));
  const connect = () => send({ channel: '/meta/connect', connectionType: 'websocket' });
  socket.onopen = () => send({ channel: '/meta/handshake', version: '1.0', supportedConnectionTypes: ['websocket'] });
  socket.onclose = () => setTimeout(listen, delay, Math.min(2 * delay, 60_000));
  socket.onmessage = ({ data }) => {
    for (const message of JSON.parse(data)) {
      if (message.successful === false) {
        socket.close();
      } else if (message.channel === '/meta/handshake') {
        clientId = message.clientId;
        send({ channel: '/meta/subscribe', subscription: channel });
        connect();
      } else if (message.channel === '/meta/connect') {
        connect();
      } else if (message.channel === channel) {
        const { count } = message.data;
        delay = 1000;
        document.title = (count ? `(${count}) ` : '') + plainTitle;
        refresh();
      }
    }
  };
}

const plainTitle = document.querySelector('#to-inbox .count')?.textContent ? document.title.replace(/^\(\d+\) /, '') : document.title;

// Buttons

async function pressWithoutReload(event) {
  const { target: form, submitter: button } = event;
  event.preventDefault();
  const request = { method: 'POST', body: new URLSearchParams(new FormData(form)), headers: { 'Belfry-Script': '1' } };
  const response = await fetch(button.formAction, request).catch(() => null);
  if (response?.status === 204) {
    refresh();
  } else { // the browser then shows what went wrong
    form.action = button.formAction;
    form.submit();
  }
}

// Drafts

const draftPrefix = `belfry:${base}:${member}:`;

function keepDraft(form) {
  const key = draftPrefix + form.dataset.draft;
  const fields = [...form.querySelectorAll('textarea, select, [name=title]')];
  const draft = JSON.parse(localStorage.getItem(key)) ?? {};
  for (const field of fields) {
    const kept = draft[field.name] ?? field.value;
    field.value = kept;
    // A draft whose channel has gone must not fall to another audience.
    if (field.selectedIndex === -1) field.add(new Option(`#${kept}`, kept, true, true));
  }
  form.addEventListener('input', () => {
    const isBlank = fields.every((field) => field.tagName === 'SELECT' || field.value === '');
    if (isBlank) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(Object.fromEntries(fields.map((field) => [field.name, field.value]))));
  });
  form.addEventListener('submit', () => sessionStorage.setItem(draftPrefix, key));
}

/** A draft goes only once the server has said that it was sent. */
function forgetSentDraft() {
  const url = new URL(location);
  if (url.searchParams.has('sent')) {
    if (url.pathname !== `${base}/settings`) localStorage.removeItem(sessionStorage.getItem(draftPrefix));
    url.searchParams.delete('sent');
    history.replaceState(null, '', url);
  }
  if (!('refused' in document.body.dataset)) sessionStorage.removeItem(draftPrefix);
}

function forgetAllDrafts() {
  for (const key of Object.keys(localStorage)) if (key.startsWith(draftPrefix)) localStorage.removeItem(key);
}

// The start

showTimesInOwnZone(document);

// What follows `#` never reaches the server, so a link to a reply may open another page of its thread.
const wanted = location.hash.slice(1);
if (location.pathname.includes('/topics/') && /^[0-9a-f-]{36}$/.test(wanted) && !document.getElementById(wanted) && !location.search) {
  location.replace(`?reply=${wanted}#${wanted}`);
} else if (!wanted && !location.search.includes('cursor')) {
  document.querySelector('.first-unread, .chat + form')?.scrollIntoView();
}

if (member) {
  listen();
  // Replies to a thread that the member does not follow are not pushed.
  if (document.getElementById('write')) setInterval(refresh, 4000);
  document.addEventListener('visibilitychange', refresh);
  document.getElementById('act').addEventListener('submit', pressWithoutReload);
  for (const input of document.querySelectorAll('[type=file]')) {
    input.addEventListener('change', () => {
      const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
      input.setCustomValidity(size > 25 * 2 ** 20 ? input.dataset.tooLarge : '');
      input.reportValidity();
    });
  }
  forgetSentDraft();
  document.querySelectorAll('[data-draft]').forEach(keepDraft);
  document.getElementById('sign-out')?.addEventListener('submit', forgetAllDrafts);
}
